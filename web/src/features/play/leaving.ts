/** The ways out of a game. */
import { counts } from "../../model/dailies";
import { presetOf, type Source } from "../../model/games/source";
import {
  calendarAddress,
  IMPORT_ADDRESS,
  lessonAddress,
  PATH_ADDRESS,
  pickerAddress,
  playAddress,
  RUN_ADDRESS,
  runAddress,
  wholePuzzleAddress,
} from "../../routing/addresses";
import { go, goUp, revisit } from "../../routing/router";

/** The address bar always names the game that is open. */
export function replay(): void {
  revisit("fresh");
}

/** The screen on which such a game is chosen. */
export function addressBefore(source: Source): string {
  if (source.run) return RUN_ADDRESS;
  if (source.stage) return PATH_ADDRESS;
  // After a day that counts, the player wants today's, even if the tab was left open overnight.
  if (source.daily) return calendarAddress(counts(source.daily) ? undefined : source.daily);
  if (source.lesson) return lessonAddress(source.lesson);
  return source.puzzle ? IMPORT_ADDRESS : pickerAddress(presetOf(source));
}

/** The message that names the way there. */
export function backLabel({ daily, lesson, puzzle, run, stage }: Source): string {
  if (stage) return "path-map";
  if (run) return "run-back";
  return daily ? "daily-back" : lesson ? "tutor-back" : puzzle ? "import-back" : "back-to-levels";
}

export function backToPicker(source: Source): void {
  goUp(addressBefore(source));
}

export function playFresh(source: Source): void {
  if (source.run) go(runAddress(), { replace: true, intent: "fresh" });
  else if (source.lesson) go(wholePuzzleAddress(source.lesson), { replace: true });
  else if (source.puzzle || source.daily) backToPicker(source);
  else go(playAddress(presetOf(source), source.level), { replace: true, intent: "fresh" });
}
