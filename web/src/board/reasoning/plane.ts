/** Places on a board, in hundredths of a cell. */

import type { Shape } from "../../engine/types";
import { placeOf } from "../places";

export type Point = [x: number, y: number];

export const CELL = 100;
/** The gap between boxes as a share of the board's side, as board.css sets it. */
const BOX_GAPS: Record<number, number> = { 4: 1 / 66, 9: 1 / 125, 16: 1 / 180 };
/** The share of a cell that its candidates spread over. */
const SPREAD = 0.9;

export class Plane {
  readonly side: number;
  private readonly gap: number;

  constructor(private readonly shape: Shape) {
    this.gap = shape.size * CELL * (BOX_GAPS[shape.size] ?? 0);
    this.side = shape.size * CELL + (shape.box_height - 1) * this.gap;
  }

  centre(cell: number): Point {
    const { row, column } = placeOf(this.shape, cell);
    const along = (line: number, box: number) => (line + 0.5) * CELL + Math.floor(line / box) * this.gap;
    return [along(column, this.shape.box_width), along(row, this.shape.box_height)];
  }

  /** The width of a candidate's own spot in its cell. */
  get spotSize(): number {
    return (CELL * SPREAD) / this.shape.box_width;
  }

  /** Where a note of this value stands. */
  spot(cell: number, value: number): Point {
    const { box_width, box_height } = this.shape;
    const [x, y] = this.centre(cell);
    const offset = (index: number, count: number) => (index - (count - 1) / 2) * this.spotSize;
    return [
      x + offset((value - 1) % box_width, box_width),
      y + offset(Math.floor((value - 1) / box_width), box_height),
    ];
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
