import type { GameId } from "../catalogue";
import type { Level } from "../engine/types";

const keyOf = (game: GameId, level: Level) => `ninelives:1:best:${game}:${level}`;

export function bestTime(game: GameId, level: Level): number | null {
  try {
    const ms = Number(localStorage.getItem(keyOf(game, level)) ?? Number.NaN);
    return Number.isInteger(ms) && ms >= 0 ? ms : null;
  } catch {
    return null;
  }
}

/** Keeps the time if it is a new best, and says whether it is. */
export function offerTime(game: GameId, level: Level, ms: number): boolean {
  if (ms >= (bestTime(game, level) ?? Infinity)) return false;
  try {
    localStorage.setItem(keyOf(game, level), String(ms));
  } catch {
    // Without storage the game is still won.
  }
  return true;
}
