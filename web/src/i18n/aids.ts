import type { Aid } from "../engine/types";
import { t } from "./messages";

const NAME_OF: Record<Aid, string> = {
  candidates: "setting-candidates",
  check: "paper-check",
  coach: "coach",
  hint: "hint",
  rewind: "help-rewind",
  wrong: "help-mistakes",
};

/** The kinds of help in words, with the number of hints if that is known. A kind from a newer version is left out. */
export function aidNames(help: readonly string[], hints?: number): string[] {
  return Object.entries(NAME_OF)
    .filter(([aid]) => help.includes(aid))
    .map(([aid, id]) => (aid === "hint" && hints ? t("daily-hints", { number: hints }) : t(id)));
}
