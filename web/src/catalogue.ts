/** The engine's own table of games and levels, copied in at build time so that the picker needs no engine. */
import table from "../generated/catalogue.json";
import type { Level, Rules, Shape } from "./engine/types";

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
export const GAMES = table.games as GameInfo[];

export function gameOf({ rules, size }: { rules: string; size: number }): GameInfo | undefined {
  return GAMES.find((game) => game.rules === rules && game.size === size);
}
