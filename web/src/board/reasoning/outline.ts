import type { Sized } from "../places";
import { CELL, type Plane, type Point } from "./plane";

/** A cell's sides, clockwise from the top, as the steps across and down that lead out by them. */
// biome-ignore format: a table
const OUTWARD = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/** The corners of each loop around any cells, drawn in by `inset`. They run clockwise from the first cell's top. */
export function loopsAround(
  plane: Plane,
  { size }: Sized,
  cells: readonly number[],
  inset: number,
): Point[][] {
  const inside = new Set(cells);
  const beyond = (cell: number, side: number) => {
    const [right, down] = OUTWARD[side % 4];
    const column = (cell % size) + right;
    const other = cell + down * size + right;
    return column >= 0 && column < size && inside.has(other) ? other : null;
  };
  const levelOf = (cell: number, side: number) => {
    const axis = 1 - (side % 2);
    return plane.centre(cell)[axis] + OUTWARD[side][axis] * (CELL / 2 - inset);
  };
  const walked = new Set<number>();
  const loopFrom = (start: number, first: number) => {
    const corners: Point[] = [];
    for (let [cell, side] = [start, first]; !walked.has(cell * 4 + side); ) {
      walked.add(cell * 4 + side);
      const [level, ahead] = [levelOf(cell, side), beyond(cell, side + 1)];
      const around = ahead === null ? null : beyond(ahead, side);
      const turn = ahead === null ? 1 : around === null ? 0 : 3;
      [cell, side] = [around ?? ahead ?? cell, (side + turn) % 4];
      const next = levelOf(cell, side);
      if (turn) corners.push(side % 2 ? [next, level] : [level, next]);
    }
    return corners;
  };
  return cells
    .flatMap((cell) => OUTWARD.map((_, side) => (beyond(cell, side) === null ? loopFrom(cell, side) : [])))
    .filter((corners) => corners.length > 0);
}

export const outline = (...around: Parameters<typeof loopsAround>) =>
  loopsAround(...around)
    .map((corners) => `M${corners.join("L")}z`)
    .join("");
