/** What stands around a free game's board, in sentences. */
import { spokenPlace } from "../../board/places";
import { nameIn, placesOf } from "../../board/readouts";
import type { FreeView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { sentence } from "../../i18n/phrases";
import { outcome, progress } from "../parts/status";

export function undosLeft({ undos_left: undos }: FreeView): string | false {
  return undos !== null && t("said-undos", { undos });
}

export function selection(view: FreeView, selected: number | null): string {
  return selected === null ? t("said-deselected") : t("said-selected", { symbol: nameIn(view, selected) });
}

/** The cells that the engine marks because of this wrong one. */
export function clashes(view: FreeView, wrong: number): string[] {
  return view.clashes.flatMap(([cell, peer]) =>
    cell === wrong ? t("said-clash", spokenPlace(view, peer)) : [],
  );
}

export function freeStatus(view: FreeView, selected: number | null, noting: boolean): (string | false)[] {
  return [
    outcome(view),
    view.stuck && t("prompt-stuck"),
    selection(view, selected),
    noting && t("said-notes-on"),
    view.wrong.length > 0 && t("said-wrong-cells", { cells: view.wrong.length }),
    ...placesOf(view, view.wrong),
    undosLeft(view) || sentence("level-free-undos"),
    t("said-hints", { hints: view.hints_left }),
    ...progress(view),
  ];
}
