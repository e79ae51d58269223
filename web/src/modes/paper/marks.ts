/** What a view's cells hold beside their digits. */

import type { Fault, Markings } from "../../board/Cell";
import type { NotePaint } from "../../board/Notes";
import { unitsAt } from "../../board/places";
import { cageAt } from "../../board/variants/cages";
import type { BoardData, PaperView } from "../../engine/types";
import { holdsTwin } from "./cages";

export function markingsIn(view: PaperView): (cell: number) => Markings | undefined {
  const painted = new Map<number, NotePaint[]>();
  for (const [cell, value, paint] of view.candidate_paints)
    painted.set(cell, [...(painted.get(cell) ?? []), [value, paint]]);
  return (cell) => {
    const corners = view.corners[cell];
    const paint = view.paints[cell];
    const notePaints = painted.get(cell);
    if (paint || notePaints || corners.length > 0) return { corners, paint, notePaints: notePaints ?? [] };
    return undefined;
  };
}

export function faultIn(view: PaperView, board: BoardData, cell: number): Fault | undefined {
  if (view.wrong.includes(cell)) return "wrong";
  if (!view.conflicts.includes(cell)) return undefined;
  const cage = cageAt(board, cell);
  if (cage >= 0 && holdsTwin(view, board.cages[cage], cell)) return "repeat";
  if (!view.broken_cages.includes(cage)) return "clash";
  // Every digit of such a cage is among the conflicts, and only some have a twin to point at.
  return unitsAt(board, cell).some((unit) => holdsTwin(view, unit, cell)) ? "clash" : "sum";
}

export const showsMark = ({ notes, corners }: PaperView, cell: number, value: number) =>
  notes[cell].includes(value) || corners[cell].includes(value);

export const showsPair = ({ notes }: PaperView, cell: number) => notes[cell].length === 2;
