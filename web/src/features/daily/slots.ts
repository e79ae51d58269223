/** Each date of each game has a slot, so that no daily game pushes out another. */
import type { GameInfo } from "../../engine/catalogue";
import { CURRENT, Slot } from "../../model/slots";
import { names } from "../../model/storage/store";
import type { Day } from "./days";

const PREFIX = "daily:";

export const dailySlot = (game: GameInfo, day: Day) => `${PREFIX}${day}:${game.id}`;

export function dailySlots(game: GameInfo): Slot[] {
  return names(CURRENT + PREFIX)
    .filter((name) => name.endsWith(game.id))
    .map((name) => new Slot(name.slice(CURRENT.length)));
}

/** Clears the other dates that have nothing to continue, or their saves would fill the storage. Records stay. */
export function clearSpentDays(game: GameInfo, keep: Slot): void {
  for (const slot of dailySlots(game)) {
    const [current, previous] = [slot.current(), slot.previous()];
    const isBegun = [current, previous].some((saved) => saved?.status === "playing" && saved.moves > 0);
    if (slot.name !== keep.name && (current?.status === "won" || !isBegun)) slot.clear();
  }
}
