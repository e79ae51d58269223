/** Where cells are drawn. What they have to do with each other comes from the engine, as units. */
import type { BoardData, UnitData } from "../engine/types";

export type Sized = Pick<BoardData, "size">;

export type Place = {
  row: number;
  column: number;
};

export function placeOf({ size }: Sized, cell: number): Place {
  return { row: Math.floor(cell / size), column: cell % size };
}

/** A cell's row and column as a player counts them, for a message. */
export function spokenPlace(board: Sized, cell: number): Place {
  const { row, column } = placeOf(board, cell);
  return { row: row + 1, column: column + 1 };
}

export function unitsAt({ units }: BoardData, cell: number): UnitData[] {
  return units.filter(({ cells }) => cells.includes(cell));
}

/** Rectangles that cover some rising cells: one if they make one, and otherwise one for each. */
export function blocksOf(board: Sized, cells: readonly number[]): [first: number, last: number][] {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const [from, to] = [placeOf(board, first), placeOf(board, last)];
  const between = (cell: number) => {
    const { column } = placeOf(board, cell);
    return column >= from.column && column <= to.column;
  };
  const area = (to.row - from.row + 1) * (to.column - from.column + 1);
  return cells.length === area && cells.every(between) ? [[first, last]] : cells.map((cell) => [cell, cell]);
}

/** How a cell's notes are laid out, each value in its own spot. */
export function noteGrid({ size }: Sized): { columns: number; rows: number } {
  const columns = Math.ceil(Math.sqrt(size));
  return { columns, rows: Math.ceil(size / columns) };
}
