/** The small board that every card shows. It is a fixed picture, not a game. */
import type { Symbols } from "../../../board/symbols";
import { boardOf } from "../../../engine/catalogue";

export const BOARD = boardOf(4);
const PATTERN = [0, 1, 2, 3, 2, 3, 0, 1, 1, 0, 3, 2, 3, 2, 1, 0];

/** Each has a row and a value of its own, so a wrong try always meets its value in that row. */
export const HOLES = [5, 2, 15] as const;

const VALUES: Record<Symbols, readonly number[]> = {
  cats: [1, 2, 3, 4],
  digits: [1, 2, 3, 4],
  dozen: [1, 5, 10, 12],
  hex: [1, 8, 11, 16],
  colours: [2, 9, 8, 7],
};

export function valuesOf(symbols: Symbols): readonly number[] {
  return VALUES[symbols];
}

export function exampleCells(symbols: Symbols, empty: readonly number[] = []): number[] {
  return PATTERN.map((index, cell) => (empty.includes(cell) ? 0 : (VALUES[symbols][index] as number)));
}
