/** The walls between a board's boxes or regions. */
import type { BoardData, UnitData } from "../engine/types";
import { classes } from "../ui/classes";
import { placeOf } from "./places";

export interface Walls {
  /** For each cell, the sides on which its region ends, as classes. */
  edges: string[];
  /** Where every wall runs right across the board, it is a gap before these rows and columns. */
  gaps: { rows: number[]; columns: number[] };
  /** Otherwise gaps would not line up, and the walls have to be drawn. */
  areIrregular: boolean;
  /** The cells on the two sides of each piece of wall. */
  pieces: [before: number, after: number][];
}

export const isWalled = ({ kind }: Pick<UnitData, "kind">) => kind === "box" || kind === "region";

function findWalls(board: BoardData): Walls {
  const { size } = board;
  const regionOf: UnitData[] = [];
  for (const unit of board.units.filter(isWalled)) for (const cell of unit.cells) regionOf[cell] = unit;
  const cells = regionOf.map((region, cell) => {
    const { row, column } = placeOf(board, cell);
    const top = regionOf[cell - size] !== region;
    const bottom = regionOf[cell + size] !== region;
    const left = column === 0 || regionOf[cell - 1] !== region;
    const right = column === size - 1 || regionOf[cell + 1] !== region;
    return {
      cell,
      row,
      column,
      top,
      left,
      edges: classes(top && "top", bottom && "bottom", left && "left", right && "right"),
    };
  });
  const below = cells.filter(({ top, row }) => top && row > 0);
  const beside = cells.filter(({ left, column }) => left && column > 0);
  const rows = [...new Set(below.map(({ row }) => row))];
  const columns = [...new Set(beside.map(({ column }) => column))];
  const pieces = [
    ...below.map(({ cell }): [number, number] => [cell - size, cell]),
    ...beside.map(({ cell }): [number, number] => [cell - 1, cell]),
  ];
  const areIrregular = pieces.length !== size * (rows.length + columns.length);
  const gaps = areIrregular ? { rows: [], columns: [] } : { rows, columns };
  return { edges: cells.map((cell) => cell.edges), gaps, areIrregular, pieces };
}

const found = new WeakMap<BoardData, Walls>();

export function wallsOf(board: BoardData): Walls {
  const walls = found.get(board) ?? findWalls(board);
  found.set(board, walls);
  return walls;
}
