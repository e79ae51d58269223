/** The ways out of a game. */
import { presetOf, type Source } from "../../model/games/source";
import { calendarAddress, IMPORT_ADDRESS, pickerAddress, playAddress } from "../../routing/addresses";
import { go, revisit } from "../../routing/router";

/** The address bar always names the game that is open. */
export function replay(): void {
  revisit("fresh");
}

/** The screen on which such a game is chosen. */
export function addressBefore(source: Source): string {
  if (source.daily) return calendarAddress(source.daily);
  return source.puzzle ? IMPORT_ADDRESS : pickerAddress(presetOf(source));
}

export function backToPicker(source: Source): void {
  go(addressBefore(source));
}

export function playFresh(source: Source): void {
  if (source.puzzle || source.daily) backToPicker(source);
  else go(playAddress(presetOf(source), source.level), { replace: true, intent: "fresh" });
}
