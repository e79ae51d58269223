/** The streak is worked out from the records' dates each time. No counter is stored, so none can go wrong. */

import { computed } from "@preact/signals";
import { DAILY, type GameId, type GameInfo, MAIN_GAMES, VARIANT_GAMES } from "../engine/catalogue";
import type { Level, Summary } from "../engine/types";
import { addDays, type Day, EASTMOST_ZONE, isDay, localZone, today, weekdayOf } from "./days";
import { isSamePuzzle, presetOf, recipeOf, runSource, type Source } from "./games/source";
import { Problem } from "./problem";
import type { DailyFacts, GameRecord } from "./record";
import { records, recordsById } from "./records";

export type DailyRecord = GameRecord & { daily: DailyFacts };

const eraOf = ({ id }: GameInfo, day: Day) =>
  DAILY.eras.filter((era) => era.from <= day && id in era.levels).pop();

/** A game that came later has no puzzle on the days before, so a day that was complete stays complete. */
export const hasDaily = (game: GameInfo, day: Day): boolean => eraOf(game, day) !== undefined;

/** Every variant has a puzzle each day, but the page offers only the one whose turn it is. */
const isInTurn = (game: GameInfo, day: Day) => eraOf(game, day)?.turns?.[weekdayOf(day)] === game.id;

export const dailyGames = (day: Day): GameInfo[] => [
  ...MAIN_GAMES.filter((game) => hasDaily(game, day)),
  ...VARIANT_GAMES.filter((game) => isInTurn(game, day)),
];

/** A day's puzzles, with any variant that was won out of turn, as by a friend's link. */
export const gamesOn = (day: Day): GameInfo[] => [
  ...dailyGames(day),
  ...VARIANT_GAMES.filter((game) => hasDaily(game, day) && !isInTurn(game, day) && winOf(game.id, day)),
];

/** Looks the date up in the engine's table. */
export function dailySource(game: GameInfo, day: Day): Source {
  const era = eraOf(game, day);
  if (!era) throw new Problem("problem-daily-date", { date: day });
  const level = era.levels[game.id][weekdayOf(day)] as Level;
  return { ...recipeOf(game, level, DAILY.seed_prefix + day, era.generator), daily: day };
}

/** Its generator is the first, so that a day's run stays the same in every version. */
export const dailyRun = (day: Day): Source => ({ ...runSource(DAILY.seed_prefix + day, 1), daily: day });

/** A daily puzzle is one however it is reached: by a friend's code, an address or its seed. */
export function withDaily(source: Source): Source {
  const [game, day] = [presetOf(source), source.seed.slice(DAILY.seed_prefix.length)];
  if (!isDay(day) || !hasDaily(game, day) || day > today(EASTMOST_ZONE)) return source;
  const daily = source.run ? dailyRun(day) : dailySource(game, day);
  return isSamePuzzle(source, daily) ? { ...source, daily: day } : source;
}

const byDay = computed(() => {
  const days = new Map<Day, DailyRecord[]>();
  for (const record of records.value) {
    const day = record.daily?.date;
    if (day) days.set(day, [...(days.get(day) ?? []), record as DailyRecord]);
  }
  return days;
});

export const recordsOn = (day: Day): DailyRecord[] => byDay.value.get(day) ?? [];

const countingWins = (day: Day) =>
  recordsOn(day).filter(({ status, daily }) => status === "won" && daily.zone !== undefined);

export const counts = (day: Day): boolean => countingWins(day).length > 0;

/** The first win stands: a later one knew the solution. */
export function winOf(game: GameId, day: Day): DailyRecord | undefined {
  return recordsOn(day)
    .filter((record) => record.game === game && record.status === "won")
    .sort((one, other) => one.daily.attempt - other.daily.attempt || one.ms - other.ms)[0];
}

const zonesOn = (day: Day) => countingWins(day).map(({ daily }) => daily.zone as number);

/** A journey that puts the clock this many minutes forward can swallow a whole date. */
const LONG_HAUL = 10 * 60;

/** Whether the date after `day` was lost on the way to one of these zones. */
const skipsAfter = (day: Day, zones: number[]) => Math.max(...zones) - Math.min(...zonesOn(day)) >= LONG_HAUL;

/** The counting day that the streak goes on with, one step later or earlier. */
function neighbour(day: Day, step: number): Day | undefined {
  const [next, beyond] = [addDays(day, step), addDays(day, 2 * step)];
  if (counts(next)) return next;
  const [from, to] = [day, beyond].sort();
  return skipsAfter(from, zonesOn(to)) ? beyond : undefined;
}

/** Tests whether it is that day here, or still is where the day before was played: a flight east can skip a date. */
export function isItsDay(day: Day): () => boolean {
  const zones = zonesOn(addDays(day, -1));
  return () => [localZone(), ...zones].some((zone) => today(zone) === day);
}

export function streak(): number {
  const yesterday = addDays(today(), -1);
  const before = addDays(yesterday, -1);
  const oldest = isItsDay(yesterday)() || skipsAfter(before, [localZone()]) ? before : yesterday;
  // The nearest day decides. It lies ahead if the clock went back.
  const distance = (day: Day) => Math.abs(Date.parse(day) - Date.parse(yesterday));
  const isNearer = (day: Day, than: Day) => (distance(than) - distance(day) || (day > than ? 1 : -1)) > 0;
  let anchor = "";
  for (const day of byDay.value.keys()) {
    if (counts(day) && (!anchor || isNearer(day, anchor)) && isDay(day)) anchor = day;
  }
  if (anchor < oldest) return 0;
  let length = 1;
  for (const step of [-1, 1]) {
    for (let day = neighbour(anchor, step); day; day = neighbour(day, step)) length++;
  }
  return length;
}

/** What the record of a daily game says of it, for each summary of the game from now on. */
export function dailyFacts(id: string, game: GameId, date: Day): (summary: Summary) => DailyFacts {
  const known = recordsById.peek().get(id)?.daily;
  const attempt = known?.attempt ?? recordsOn(date).filter((record) => record.game === game).length + 1;
  const isInTime = isItsDay(date);
  let zone = known?.zone;
  return ({ mistakes, hints_used }) => {
    if (isInTime()) zone ??= localZone();
    return { date, attempt, mistakes, hints: hints_used ?? 0, zone };
  };
}
