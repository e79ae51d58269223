/** A day is a calendar date, written YYYY-MM-DD. Sums are done in UTC, where every day is equally long. */
import { DAILY } from "../engine/catalogue";

export type Day = string;

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
export const FIRST_DAY: Day = DAILY.eras[0].from;
/** The first place to see a new day. Like every zone here, in minutes east of UTC. */
export const EASTMOST_ZONE = 14 * 60;

const dayAt = (ms: number): Day => new Date(ms).toISOString().slice(0, 10);

export function isDay(text: unknown): text is Day {
  if (typeof text !== "string" || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const ms = Date.parse(text);
  return !Number.isNaN(ms) && dayAt(ms) === text;
}

export const addDays = (day: Day, days: number): Day => dayAt(Date.parse(day) + days * DAY_MS);

/** 0 for Monday. */
export const weekdayOf = (day: Day): number => (new Date(day).getUTCDay() + 6) % 7;

export const monthOf = (day: Day): string => day.slice(0, 7);

/** The same day of another month, or that month's last. */
export function addMonths(day: Day, months: number): Day {
  const [year, month, date] = day.split("-").map(Number);
  return dayAt(Math.min(Date.UTC(year, month - 1 + months, date), Date.UTC(year, month + months, 0)));
}

export const localZone = (): number => -new Date().getTimezoneOffset();

/** The day that it was at some moment, in today's time zone. */
export const dayOf = (ms: number): Day => dayAt(ms + localZone() * MINUTE_MS);

/** A clock that was reset to 1970 still gets a puzzle. */
export function today(zone = localZone()): Day {
  return dayAt(Math.max(Date.now() + zone * MINUTE_MS, Date.parse(FIRST_DAY)));
}

export const msToMidnight = (): number => DAY_MS - ((Date.now() + localZone() * MINUTE_MS) % DAY_MS);
