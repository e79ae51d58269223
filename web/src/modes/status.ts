/** What stands around the board, in sentences. */
import { placeOf, spokenPlace } from "../board/places";
import { nameIn, placesOf } from "../board/readouts";
import type { DealView, FreeView, View } from "../engine/types";
import { t } from "../i18n/messages";
import { sentence } from "../i18n/phrases";
import { clockText } from "../i18n/time";

/** The piece timer is spoken as it passes these, and otherwise only on request. */
const WARNINGS_MS = [30_000, 10_000];

export function outcome({ status, elapsed_ms }: View): string | false {
  if (status === "playing") return false;
  return status === "won" ? t("said-won", { time: clockText(elapsed_ms) }) : t("said-lost");
}

function progress(view: View): (string | false)[] {
  return [
    sentence("cells-left-label", { cells: view.cells.filter((value) => value === 0).length }),
    sentence("elapsed-label", { time: clockText(view.elapsed_ms) }),
    view.relaxed && sentence("relaxed"),
  ];
}

function timeLeft({ piece_ms_left }: DealView): string | false {
  return piece_ms_left !== null && sentence("timer-label", { seconds: Math.ceil(piece_ms_left / 1000) });
}

/** For two views of the same piece. */
export function timeWarning(before: DealView, view: DealView): string | false {
  const passed = (ms: number) => (before.piece_ms_left ?? 0) > ms && (view.piece_ms_left ?? Infinity) <= ms;
  return WARNINGS_MS.some(passed) && timeLeft(view);
}

export function dealStatus(view: DealView): (string | false)[] {
  const { piece } = view;
  const symbol = piece && ("cat" in piece ? t(`cat-name-${piece.cat}`) : nameIn(view, piece.value));
  return [
    outcome(view),
    symbol !== null && sentence("piece-label", { symbol }),
    timeLeft(view),
    view.timer_rate > 1 && t("said-cursed", { rate: view.timer_rate }),
    sentence("lives-label", { lives: view.lives }),
    ...progress(view),
  ];
}

export function undosLeft({ undos_left: undos }: FreeView): string | false {
  return undos !== null && t("said-undos", { undos });
}

export function selection(view: FreeView, selected: number | null): string {
  return selected === null ? t("said-deselected") : t("said-selected", { symbol: nameIn(view, selected) });
}

/** The cells that the engine marks because of this wrong one. */
export function clashes(view: FreeView, wrong: number): string[] {
  const { row, column, box } = placeOf(view, wrong);
  return [...view.conflicts, ...view.wrong]
    .filter((cell) => {
      const place = placeOf(view, cell);
      const near = place.row === row || place.column === column || place.box === box;
      return near && cell !== wrong && view.cells[cell] === view.cells[wrong];
    })
    .map((cell) => t("said-clash", spokenPlace(view, cell)));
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
