/** The engine's own table of games and levels, copied in at build time so that the picker needs no engine. */
import table from "../../generated/catalogue.json";
import type { BoardData, Catalogue, GameInfo, Rules } from "./types";

export type { DealLevel, FreeLevel, GameId, GameInfo, LevelInfo } from "./types";

const catalogue = table as unknown as Catalogue;

export const GENERATOR = catalogue.generator;
export const SEED_LIMIT = catalogue.seed_limit;
export const DAILY = catalogue.daily;
export const GAMES = catalogue.games.filter(({ id, family, rules }) => id === family && !/paper/.test(rules));

/** The units of the usual board of a size. A game brings its own. */
export function boardOf(size: number): BoardData {
  const board = catalogue.boards.find((board) => board.size === size);
  if (!board) throw new Error(`No game has a board of size ${size}.`);
  return board;
}

/** An imported puzzle may pair any rules with any size. It then borrows the id of that size's game. */
export function gameOf(wanted: { rules: string; size: number; imported?: boolean }): GameInfo | undefined {
  const sized = GAMES.filter(({ size }) => size === wanted.size);
  const borrowed = wanted.imported && sized[0] ? { ...sized[0], rules: wanted.rules as Rules } : undefined;
  return sized.find(({ rules }) => rules === wanted.rules) ?? borrowed;
}
