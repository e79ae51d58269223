import type { Aid } from "../../engine/types";
import { t } from "../../i18n/messages";
import type { GameRecord } from "../../model/record";

const WORDS: Record<Aid, string> = {
  candidates: "paper-candidates",
  check: "paper-check",
  rewind: "paper-rewind",
  wrong: "help-mistakes",
  hint: "hint",
  coach: "coach",
};

/** What help a win had, or nothing if it had none. */
export function helpText({ help, coached }: GameRecord): string {
  const named = Object.entries(WORDS).flatMap(([aid, id]) => (help?.includes(aid) ? t(id) : []));
  if (named.length > 0) return `${t("fact-help")}: ${named.join(", ")}`;
  return coached ? t("coached") : "";
}
