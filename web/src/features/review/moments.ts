/** What a review's moments come to: a board, and words. */
import { lineAbout, type Saying } from "../../board/reasoning/wording";
import type { BoardData, Moment, Review } from "../../engine/types";
import { t } from "../../i18n/messages";

/** Moves count from 1, because 0 is the board before any. */
export function movesWhere(moments: Moment[], flag: "fault" | "long"): number[] {
  return moments.flatMap((moment, index) => (moment[flag] ? [index + 1] : []));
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
  const { type, cell, value, piece } = moment;
  const said = SAID_OF_A_CELL[type];
  if (said && cell !== undefined && value) return lineAbout(said, board, cell, value);
  const symbol = piece && "cat" in piece ? t(`cat-name-${piece.cat}`) : { value: value ?? 0 };
  return { id: type === "timeout" ? "review-timeout" : "review-cat", args: { symbol } };
}
