import { type Args, t } from "./messages";

/** A label, ended so that a voice pauses after it. */
export function sentence(id: string, args?: Args): string {
  return t("said-sentence", { text: t(id, args) });
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat(document.documentElement.lang, { style: "narrow" }).format(items);
}
