/** What a review's moments come to: a board, and words. */
import { lineAbout, type Saying } from "../../board/reasoning/wording";
import type { BoardData, Moment, Review } from "../../engine/types";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";

/** Moves count from 1, because 0 is the board before any. */
export function movesWhere(moments: Moment[], flag: "fault" | "long"): number[] {
  return moments.flatMap((moment, index) => (moment[flag] ? [index + 1] : []));
}

export function movesOfType(moments: Moment[], ...types: Moment["type"][]): number[] {
  return moments.flatMap(({ type }, index) => (types.includes(type) ? [index + 1] : []));
}

export function cellsAfter({ clues, moments }: Review, move: number): number[] {
  const cells = [...clues];
  for (const { changes } of moments.slice(0, move)) for (const [cell, value] of changes) cells[cell] = value;
  return cells;
}

/** The move's own cell, and the wrong placements that still stand. A proof's board leaves those out. */
export function marksOf({ moments }: Review, move: number, proving: boolean) {
  const marks: Record<number, "wrong" | "latest"> = {};
  for (const { changes, fault } of proving ? [] : moments.slice(0, move)) {
    for (const [cell] of changes) {
      if (fault) marks[cell] = "wrong";
      else delete marks[cell];
    }
  }
  const { cell, fault } = moments[move - 1] ?? {};
  if (cell !== undefined) marks[cell] = fault ? "wrong" : "latest";
  return marks;
}

const SAID_OF_A_CELL: Record<string, string> = {
  placed: "said-placed",
  wrong: "review-wrong",
  hint: "remark-hinted",
  hinted: "remark-hinted",
  undone: "said-undone",
  erased: "review-erased",
  joker: "remark-joker",
};

export function momentLine(moment: Moment | undefined, board: BoardData): Saying {
  if (!moment) return { id: "review-start", args: {} };
  const { type, cell, value, piece, wrong = [] } = moment;
  if (type === "checked")
    return {
      id: wrong.length ? "review-checked-wrong" : "review-checked-right",
      args: { cells: { cells: wrong } },
    };
  const said = SAID_OF_A_CELL[type];
  if (said && cell !== undefined && value) return lineAbout(said, board, cell, value);
  const symbol = piece && "cat" in piece ? t(`cat-name-${piece.cat}`) : { value: value ?? 0 };
  return { id: type === "timeout" ? "review-timeout" : "review-cat", args: { symbol } };
}

/** What an entry was written over, and how long a wrong one then stayed. */
export function historyOf(review: Review, move: number, isTimed: boolean): Saying[] {
  const { moments } = review;
  const moment = moments[move - 1];
  const [cell, value] = moment?.changes[0] ?? [];
  if (cell === undefined || !value) return [];
  const lines: Saying[] = [];
  const before = cellsAfter(review, move - 1)[cell];
  if (before) lines.push({ id: "review-replaced", args: { symbol: { value: before } } });
  const end = moments.findIndex(
    (later, index) => index >= move && later.changes.some(([its]) => its === cell),
  );
  if (isTimed && moment.fault && end >= 0)
    lines.push({
      id: "review-stood",
      args: { move: end + 1, time: clockText(moments[end].at_ms - moment.at_ms) },
    });
  return lines;
}
