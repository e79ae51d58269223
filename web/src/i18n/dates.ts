import type { Day } from "../model/days";
import { language } from "./languages";

/** The browser's variety of the game's language, since the region decides the order of a date and of a week. */
function locale(): string {
  return navigator.languages?.find((tag) => tag.startsWith(`${language.value}-`)) ?? language.value;
}

function newFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const fixed = { ...options, timeZone: "UTC", calendar: "gregory" };
  try {
    return new Intl.DateTimeFormat(locale(), fixed);
  } catch {
    // Some systems report a tag that Intl refuses, such as en-US@posix.
    return new Intl.DateTimeFormat(language.value, fixed);
  }
}

/** Making a format takes longer than drawing a month with it. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function dayFormat(options: Intl.DateTimeFormatOptions): (day: Day) => string {
  const key = locale() + JSON.stringify(options);
  const format = formats.get(key) ?? newFormat(options);
  formats.set(key, format);
  return (day) => format.format(Date.parse(day));
}

export const longDate = (day: Day): string => dayFormat({ dateStyle: "long" })(day);

type Week = { firstDay: number } | undefined;

/** As `weekdayOf` counts. Monday, where the browser does not say. */
export function firstWeekday(): number {
  try {
    const place = new Intl.Locale(locale()) as { getWeekInfo?(): Week; weekInfo?: Week };
    return ((place.getWeekInfo?.() ?? place.weekInfo)?.firstDay ?? 1) - 1;
  } catch {
    return 0;
  }
}
