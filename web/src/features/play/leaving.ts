/** The ways out of a game. */
import { type GameInfo, gameOf } from "../../engine/catalogue";
import type { View } from "../../engine/types";
import { pickerAddress, playAddress } from "../../routing/addresses";
import { go, revisit } from "../../routing/router";
import { calendarAddress, dayIn } from "../daily/address";
import { IMPORT_ADDRESS } from "../import/address";

export function gameIn(view: View): GameInfo {
  return gameOf(view) as GameInfo;
}

/** The address bar always names the game that is open. */
export function replay(): void {
  revisit("fresh");
}

export function playFresh(view: View): void {
  if (view.imported) go(IMPORT_ADDRESS);
  else if (dayIn(location.hash)) backToPicker(view);
  else go(playAddress(gameIn(view), view.level), { replace: true, intent: "fresh" });
}

/** The screen on which the open game is chosen. */
export function addressBefore(game: GameInfo, imported: boolean): string {
  const day = dayIn(location.hash);
  if (day) return calendarAddress(day);
  return imported ? IMPORT_ADDRESS : pickerAddress(game);
}

export function backToPicker(view: View): void {
  go(addressBefore(gameIn(view), Boolean(view.imported)));
}
