import { chosenSymbols, type Symbols } from "../../board/symbols";
import { boardOf } from "../../engine/catalogue";
import type { BoardData, Drill, Position } from "../../engine/types";

/** What to draw a drill on, and an empty board until it comes. */
export function settingOf(drill: Drill | undefined): {
  board: BoardData;
  symbols: Symbols;
  position: Position;
} {
  const board = drill?.board ?? boardOf(9);
  // Colours do not add up.
  const symbols = board.cages.length > 0 ? "digits" : chosenSymbols(board.size);
  return { board, symbols, position: drill?.position ?? { cells: [], candidates: [] } };
}
