/** The streak is worked out from the records' dates each time. No counter is stored, so none can go wrong. */
import type { GameId } from "../../engine/catalogue";
import type { View } from "../../engine/types";
import { allRecords, type DailyFacts, type GameRecord, RECORD, readRecord } from "../../model/records";
import { addDays, type Day, isDay, localZone, today } from "./days";

export type DailyRecord = GameRecord & { daily: DailyFacts };

export function dailyRecords(): DailyRecord[] {
  return allRecords().filter((record): record is DailyRecord => isDay(record.daily?.date));
}

const counts = ({ status, daily }: DailyRecord) => status === "won" && daily.zone !== undefined;

export function countedDays(records: DailyRecord[]): Set<Day> {
  return new Set(records.filter(counts).map(({ daily }) => daily.date));
}

/** Whether it is that day here, or still is where the day before was played: a flight east can skip a date. */
function isItsDay(day: Day, records: DailyRecord[]): boolean {
  const eve = addDays(day, -1);
  const wins = records.filter((record) => record.daily.date === eve && counts(record));
  return day === today() || wins.some(({ daily }) => day === today(daily.zone));
}

export function streakOf(records: DailyRecord[]): number {
  const days = countedDays(records);
  const yesterday = addDays(today(), -1);
  const oldest = isItsDay(yesterday, records) ? addDays(yesterday, -1) : yesterday;
  // The nearest day decides. It lies ahead if the clock went back.
  const distance = (day: Day) => Math.abs(Date.parse(day) - Date.parse(yesterday));
  const [anchor] = [...days].sort((one, other) => distance(one) - distance(other) || (one < other ? 1 : -1));
  if (!anchor || anchor < oldest) return 0;
  let length = 1;
  for (const step of [-1, 1]) {
    for (let day = addDays(anchor, step); days.has(day); day = addDays(day, step)) length++;
  }
  return length;
}

/** What the record of a daily game says of it, for each view of the game from now on. */
export function dailyFacts(id: string, game: GameId, date: Day): (view: View) => DailyFacts {
  const records = dailyRecords();
  const known = readRecord(RECORD + id)?.daily;
  const earlier = records.filter((record) => record.game === game && record.daily.date === date);
  const attempt = known?.attempt ?? earlier.length + 1;
  let zone = known?.zone;
  return (view) => {
    if (zone === undefined && isItsDay(date, records)) zone = localZone();
    const hints = view.rules === "free" ? view.hints_used : 0;
    return { date, attempt, mistakes: view.mistakes, hints, zone };
  };
}
