/** The ways out of a game. */
import { type GameInfo, gameOf } from "../../catalogue";
import type { View } from "../../engine/types";
import { pickerAddress, playAddress } from "../../routing/addresses";
import { go } from "../../routing/router";

export function gameIn(view: View): GameInfo {
  return gameOf(view) as GameInfo;
}

export function replay(view: View): void {
  go(playAddress(gameIn(view), view.level, view.seed, view.generator), { replace: true, intent: "fresh" });
}

export function playFresh(view: View): void {
  go(playAddress(gameIn(view), view.level), { replace: true, intent: "fresh" });
}

export function backToPicker(view: View): void {
  go(pickerAddress(gameIn(view)));
}
