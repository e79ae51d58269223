import { type Args, t } from "./messages";

/** A label, ended so that a voice pauses after it. */
export function sentence(id: string, args?: Args): string {
  return t("said-sentence", { text: t(id, args) });
}

/** “1, 2, 3”, or within a sentence “1, 2 and 3”. */
export function listOf(items: string[], { and = false } = {}): string {
  if (!and || items.length < 2) return items.join(t("list-separator"));
  return t("list-and", { head: listOf(items.slice(0, -1)), last: items[items.length - 1] as string });
}

/** For a message that leaves out the clock where there is none. */
export const paceOf = (relaxed: boolean): Args => ({ pace: relaxed ? "relaxed" : "timed" });
