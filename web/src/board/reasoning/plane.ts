/** Places on a board, in hundredths of a cell. */

import type { BoardData } from "../../engine/types";
import { noteGrid, placeOf } from "../places";
import { type Walls, wallsOf } from "../walls";

export type Point = [x: number, y: number];

export const CELL = 100;
/** The gap between boxes as a share of the board's side, as board.css sets it. */
const BOX_GAPS: Record<number, number> = { 4: 1 / 66, 16: 1 / 180 };
const USUAL_BOX_GAP = 1 / 125;
/** The share of a cell that its candidates spread over. */
const SPREAD = 0.9;

export class Plane {
  readonly side: number;
  private readonly gap: number;
  private readonly gaps: Walls["gaps"];

  constructor(private readonly board: BoardData) {
    this.gaps = wallsOf(board).gaps;
    this.gap = board.size * CELL * (BOX_GAPS[board.size] ?? USUAL_BOX_GAP);
    this.side = board.size * CELL + Math.max(this.gaps.rows.length, this.gaps.columns.length) * this.gap;
  }

  centre(cell: number): Point {
    const { row, column } = placeOf(this.board, cell);
    const along = (line: number, gaps: number[]) => {
      // The board is square, so where there are fewer gaps the cells are a little longer.
      const length = (this.side - gaps.length * this.gap) / this.board.size;
      return (line + 0.5) * length + gaps.filter((before) => before <= line).length * this.gap;
    };
    return [along(column, this.gaps.columns), along(row, this.gaps.rows)];
  }

  /** The width of a candidate's own spot in its cell. */
  get spotSize(): number {
    return (CELL * SPREAD) / noteGrid(this.board).columns;
  }

  /** Where a note of this value stands. */
  spot(cell: number, value: number): Point {
    const { columns, rows } = noteGrid(this.board);
    const [x, y] = this.centre(cell);
    const offset = (index: number, count: number) => (index - (count - 1) / 2) * this.spotSize;
    return [x + offset((value - 1) % columns, columns), y + offset(Math.floor((value - 1) / columns), rows)];
  }

  /** The rectangle from one cell to another, drawn in by `inset`. */
  span(first: number, last: number, inset: number) {
    const [left, top] = this.centre(first);
    const [right, bottom] = this.centre(last);
    const reach = CELL / 2 - inset;
    return {
      x: left - reach,
      y: top - reach,
      width: right - left + 2 * reach,
      height: bottom - top + 2 * reach,
    };
  }

  percent(length: number): string {
    return `${(length / this.side) * 100}%`;
  }
}

/** One of each, as close together as can be. */
export function nearest<Item extends { at: Point }>(some: Item[], others: Item[]): Item[] | undefined {
  const apart = ([one, other]: Item[]) => Math.hypot(one.at[0] - other.at[0], one.at[1] - other.at[1]);
  return some.flatMap((one) => others.map((other) => [one, other])).sort((a, b) => apart(a) - apart(b))[0];
}

/** A gentle arc between two discs, so that links along one line do not hide each other. */
export function arc([x1, y1]: Point, [x2, y2]: Point, startRadius: number, endRadius: number): string {
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const bend = Math.min(0.14, 42 / length);
  const [x, y] = [(x1 + x2) / 2 + (y2 - y1) * bend, (y1 + y2) / 2 - (x2 - x1) * bend];
  const rim = (fromX: number, fromY: number, radius: number) => {
    const share = Math.min(0.8, radius / (Math.hypot(x - fromX, y - fromY) || 1));
    return `${fromX + (x - fromX) * share} ${fromY + (y - fromY) * share}`;
  };
  return `M${rim(x1, y1, startRadius)}Q${x} ${y} ${rim(x2, y2, endRadius)}`;
}
