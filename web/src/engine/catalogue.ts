/** The engine's own table of games and levels, copied in at build time so that the picker needs no engine. */
import table from "../../generated/catalogue.json";
import type { BoardLayout, Level, Rules, Shape } from "./types";

export type GameId = "kids" | "classic" | "hex" | "colours";

export interface DealLevel {
  level: Level;
  clues: number;
  lives: number;
  piece_ms: number | null;
  cat_chance: number | null;
  cat_within: number | null;
  hint: boolean;
}

export interface FreeLevel {
  level: Level;
  clues: number;
  undos: number | null;
  hints: number;
}

export type LevelInfo = DealLevel | FreeLevel;

export interface GameInfo extends Shape {
  id: GameId;
  rules: Rules;
  levels: LevelInfo[];
}

export const GENERATOR: number = table.generator;
export const SEED_LIMIT: number = table.seed_limit;
export const DAILY = table.daily;
export const GAMES = table.games as GameInfo[];

/** The units of the usual board of a size. A game brings its own board, with the peers too. */
export function boardOf(size: number): BoardLayout {
  const board = table.boards.find((board) => board.size === size);
  if (!board) throw new Error(`No game has a board of size ${size}.`);
  return board as BoardLayout;
}

/** An imported puzzle may pair any rules with any size. It then borrows the id of that size's game. */
export function gameOf(wanted: { rules: string; size: number; imported?: boolean }): GameInfo | undefined {
  const sized = GAMES.filter(({ size }) => size === wanted.size);
  const borrowed = wanted.imported && sized[0] ? { ...sized[0], rules: wanted.rules as Rules } : undefined;
  return sized.find(({ rules }) => rules === wanted.rules) ?? borrowed;
}
