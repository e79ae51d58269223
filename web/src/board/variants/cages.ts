/** A killer's cages: which one a cell is in, and how it is drawn. Lengths are hundredths of a cell. */
import type { BoardData, Cage } from "../../engine/types";
import { loopsAround } from "../reasoning/outline";
import { CELL, type Plane, type Point } from "../reasoning/plane";
import { wallsOf } from "../walls";

const INSET = 9.5;
/** A jigsaw's walls lie over the cells, so all else steps in by this much. */
const BESIDE_WALL = 2.5;
const DASH_PERIOD = 13;
/** The share of a period that is ink. */
const DASH = 0.56;
/** A sum's place in its cell. `seating.ts` keeps the notes below it. */
export const SUM = { left: 5.5, baseline: 22.5, height: 18, digit: 14.5 };
const AROUND_SUM = 4;

/** The number of a cell's cage, or -1. */
export const cageAt = ({ cages }: BoardData, cell: number) =>
  cages.findIndex(({ cells }) => cells.includes(cell));

/** What a cage's empty cells have to add up to. */
export const sumLeft = ({ cells, sum }: Cage, values: readonly number[]) =>
  cells.reduce((rest, cell) => rest - values[cell], sum);

export interface CageShape {
  /** Its outlines. The first starts beside the sum and ends below it. */
  lines: Point[][];
  sum: { x: number; y: number; width: number; text: string };
}

export function shapeOf(plane: Plane, board: BoardData, cage: Cage): CageShape {
  const cells = [...cage.cells].sort((one, other) => one - other);
  const step = wallsOf(board).areIrregular ? BESIDE_WALL : 0;
  const [first, ...others] = loopsAround(plane, board, cells, INSET + step);
  const [left, top] = plane.centre(cells[0]).map((middle) => middle - CELL / 2 + step);
  const text = String(cage.sum || "?");
  const width = text.length * SUM.digit;
  const open: Point[] = [
    [left + SUM.left + width + AROUND_SUM, top + INSET],
    ...first.slice(0, -1),
    [left + INSET, top + SUM.baseline + AROUND_SUM],
  ];
  return {
    lines: [open, ...others.map((loop) => [...loop, loop[0]])],
    sum: { x: left + SUM.left + width / 2, y: top + SUM.baseline, width, text },
  };
}

export const solid = ({ lines }: CageShape) => lines.map((line) => `M${line.join("L")}`).join("");

/** Each side takes a whole number of dashes, so that every corner is the middle of one. */
function dashesAlong([fromX, fromY]: Point, [toX, toY]: Point): string {
  const count = Math.max(1, Math.round(Math.hypot(toX - fromX, toY - fromY) / DASH_PERIOD));
  const at = (periods: number) =>
    [fromX + ((toX - fromX) * periods) / count, fromY + ((toY - fromY) * periods) / count].map((length) =>
      length.toFixed(1),
    );
  const gaps = Array.from({ length: count }, (_, gap) => `L${at(gap + DASH / 2)}M${at(gap + 1 - DASH / 2)}`);
  return `${gaps.join("")}L${at(count)}`;
}

export const dashed = ({ lines }: CageShape) =>
  lines
    .flatMap((line) => line.map((point, at) => (at === 0 ? `M${point}` : dashesAlong(line[at - 1], point))))
    .join("");
