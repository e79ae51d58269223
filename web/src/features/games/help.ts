import { aidNames } from "../../i18n/aids";
import { t } from "../../i18n/messages";
import type { GameRecord } from "../../model/record";

/** What help a win had, or nothing if it had none. */
export function helpText({ help = [], coached }: GameRecord): string {
  const names = aidNames(help);
  if (names.length > 0) return `${t("fact-help")}: ${names.join(", ")}`;
  return coached ? t("coached") : "";
}
