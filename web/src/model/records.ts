/**
 * Statistics are one small record for each game ever started, under the game's own id. Writing a record twice
 * changes nothing, so no reload, second tab or restored backup can count anything twice.
 */
import type { GameId } from "../engine/catalogue";
import type { Level, View } from "../engine/types";
import { isCount, isFlag, isText, oneOf, optional, shaped } from "./storage/shapes";
import { names, readChecked, write } from "./storage/store";

export interface DailyFacts {
  date: string;
  /** 1 for the first go at this puzzle. */
  attempt: number;
  mistakes: number;
  hints: number;
  /** The time zone, in minutes east of UTC, if the game was played on its own day. */
  zone?: number;
}

export interface GameRecord {
  game: GameId;
  level: Level;
  status: View["status"];
  ms: number;
  relaxed?: boolean;
  coached?: boolean;
  daily?: DailyFacts;
}

export const RECORD = "played:";
export const isStatus = oneOf(["playing", "won", "lost"]);
const isDailyFacts = shaped<DailyFacts>({
  date: isText,
  attempt: isCount,
  mistakes: isCount,
  hints: isCount,
  zone: optional((minutes) => typeof minutes === "number" && Math.abs(minutes) < 24 * 60),
});
export const isRecord = shaped<GameRecord>({
  game: isText,
  level: isText,
  status: isStatus,
  ms: isCount,
  relaxed: optional(isFlag),
  coached: optional(isFlag),
  daily: optional(isDailyFacts),
});

export const readRecord = (name: string) => readChecked(name, isRecord, "record-damaged");

/** Of two records of one game, the one that got further. The first win stands. */
export function furthest(known: GameRecord | null, other: GameRecord): GameRecord {
  if (!known) return other;
  if (known.status === "won" || other.status === "won") return known.status === "won" ? known : other;
  return other.ms >= known.ms ? other : known;
}

export function keepRecord(id: string, record: GameRecord): void {
  write(RECORD + id, JSON.stringify(furthest(readRecord(RECORD + id), record)));
}

export function allRecords({ except = "" } = {}): GameRecord[] {
  return names(RECORD).flatMap((name) => (name !== RECORD + except && readRecord(name)) || []);
}

export function bestTime(
  records: readonly GameRecord[],
  game: GameId,
  level?: Level,
  relaxed = false,
): number | null {
  let best: number | null = null;
  for (const record of records) {
    if (record.coached) continue;
    const ranked = record.status === "won" && record.game === game && Boolean(record.relaxed) === relaxed;
    if (ranked && (level ?? record.level) === record.level) best = Math.min(best ?? Infinity, record.ms);
  }
  return best;
}
