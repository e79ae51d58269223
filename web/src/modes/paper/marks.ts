/** What a view's cells hold beside their digits. */
import type { Fault, Markings } from "../../board/Cell";
import type { NotePaint } from "../../board/Notes";
import type { PaperView } from "../../engine/types";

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

export function faultIn(view: PaperView, cell: number): Fault | undefined {
  if (view.wrong.includes(cell)) return "wrong";
  return view.conflicts.includes(cell) ? "clash" : undefined;
}

export const showsMark = ({ notes, corners }: PaperView, cell: number, value: number) =>
  notes[cell].includes(value) || corners[cell].includes(value);

export const showsPair = ({ notes }: PaperView, cell: number) => notes[cell].length === 2;
