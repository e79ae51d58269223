/** What stands around the board, in sentences. */
import type { View } from "../../engine/types";
import { t } from "../../i18n/messages";
import { sentence } from "../../i18n/phrases";
import { clockText } from "../../i18n/time";

export function outcome({ status, elapsed_ms }: View, tellsTime = true): string | false {
  if (status === "playing") return false;
  if (status === "won" && !tellsTime) return sentence("won-title");
  return status === "won" ? t("said-won", { time: clockText(elapsed_ms) }) : t("said-lost");
}

export function progress(view: View, tellsTime = true): (string | false)[] {
  return [
    sentence("cells-left-label", { cells: view.cells.filter((value) => value === 0).length }),
    tellsTime && sentence("elapsed-label", { time: clockText(view.elapsed_ms) }),
    view.relaxed && sentence("relaxed"),
  ];
}
