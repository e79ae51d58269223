/** The size at which each family's picker was left. It is worth no warning when the browser will not store it. */
import { type GameInfo, sizesOf } from "../engine/catalogue";
import { attempt, put, stored } from "./storage/store";

const nameOf = ({ family }: GameInfo) => `2:size:${family}`;

export function lastSizeOf(game: GameInfo): GameInfo {
  return sizesOf(game).find(({ size }) => String(size) === stored(nameOf(game))) ?? game;
}

export function rememberSize(game: GameInfo): void {
  attempt(() => put(nameOf(game), String(game.size)));
}
