/** A daily game's address is that of its recipe, with `daily=DATE` added. */
import { DAILY, type GameInfo } from "../../engine/catalogue";
import type { Level } from "../../engine/types";
import { Problem } from "../../model/problem";
import type { PlayRoute, Route } from "../../routing/addresses";
import { type Day, EASTMOST_ZONE, FIRST_DAY, isDay, longDate, today, weekdayOf } from "./days";
import { dailyRecords } from "./history";
import { dailySlot } from "./slots";

export const calendarAddress = (day?: Day) => (day ? `#/daily?date=${day}` : "#/daily");

/** The date that the address of a game names, if it is a daily one. */
export function dayIn(address: string): Day | undefined {
  return /[?&]daily=([\d-]{10})(&|$)/.exec(address)?.[1];
}

/** Looks the date up in the engine's table. */
export function dailyRoute(game: GameInfo, day: Day): PlayRoute {
  const { generator, levels } = DAILY.eras.filter(({ from }) => from <= day).pop() ?? DAILY.eras[0];
  const level = levels[game.id][weekdayOf(day)] as Level;
  const seed = DAILY.seed_prefix + day;
  return { screen: "play", game, level, seed, generator, slot: dailySlot(game, day), extras: { daily: day } };
}

function checked(date: string, quoted: string): Day {
  if (!isDay(date) || date < FIRST_DAY) throw new Problem("problem-daily-date", { date: quoted });
  return date;
}

export function readCalendar(date: string | null, quoted: string): Route {
  return { screen: "daily", day: date === null ? undefined : checked(date, quoted) };
}

/** The date overrules the rest of the address, so no other puzzle can pass for the daily one. */
export function readDaily(game: GameInfo, date: string, quoted: string): PlayRoute {
  const day = checked(date, quoted);
  // A link from further east opens, and so does a game that was begun before the clock went back.
  if (day > today(EASTMOST_ZONE) && !dailyRecords().some(({ daily }) => daily.date === day)) {
    throw new Problem("problem-daily-early", { date: longDate(day) });
  }
  return dailyRoute(game, day);
}
