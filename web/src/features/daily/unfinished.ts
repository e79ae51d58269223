import { computed } from "@preact/signals";
import type { Day } from "../../model/days";
import { type Game, games, hasMoves } from "../../model/games/games";
import { presetOf, shelfOf } from "../../model/games/source";

/** For each daily puzzle whose latest go can still be won, that go. An untouched one never hides a played one. */
export const unfinished = computed(() => {
  const latest = new Map<string, Game>();
  for (const game of games.value.filter(({ source }) => source.daily && !source.run)) {
    const later = latest.get(shelfOf(game.source));
    if (!later || (!hasMoves(later) && hasMoves(game) && game.card.winnable))
      latest.set(shelfOf(game.source), game);
  }
  return [...latest.values()]
    .filter(({ card }) => card.winnable)
    .map((kept) => ({ kept, day: kept.source.daily as Day, game: presetOf(kept.source) }))
    .sort((one, other) => other.day.localeCompare(one.day));
});
