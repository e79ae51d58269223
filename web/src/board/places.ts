/** Where a cell is drawn. */
import type { Shape } from "../engine/types";

export interface Place {
  row: number;
  column: number;
  box: number;
}

export function placeOf({ size, box_width, box_height }: Shape, cell: number): Place {
  const row = Math.floor(cell / size);
  const column = cell % size;
  return { row, column, box: row - (row % box_height) + Math.floor(column / box_width) };
}

/** A cell's row and column as a player counts them, for a message. */
export function spokenPlace(shape: Shape, cell: number): { row: number; column: number } {
  const { row, column } = placeOf(shape, cell);
  return { row: row + 1, column: column + 1 };
}

const UNIT_KINDS = ["row", "column", "box"] as const;

/** The engine numbers units rows first, then columns, then boxes. */
export function unitOf({ size }: Shape, unit: number): { kind: keyof Place; index: number } {
  return { kind: UNIT_KINDS[Math.floor(unit / size)] as keyof Place, index: unit % size };
}

export function cellsOf(shape: Shape, unit: number): number[] {
  const { kind, index } = unitOf(shape, unit);
  return [...Array(shape.size ** 2).keys()].filter((cell) => placeOf(shape, cell)[kind] === index);
}
