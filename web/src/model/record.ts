/** What the statistics know of one game. */
import type { GameId } from "../engine/catalogue";
import type { Level, View } from "../engine/types";
import { type Day, isDay } from "./days";
import { isCount, isFlag, isText, listOf, oneOf, optional, shaped } from "./storage/shapes";

export interface DailyFacts {
  date: string;
  /** 1 for the first go at this puzzle. */
  attempt: number;
  mistakes: number;
  hints: number;
  /** The time zone, in minutes east of UTC, if the game was played on its own day. */
  zone?: number | undefined;
}

export interface RunFacts {
  seed: string;
  score: number;
  /** How many were cleared. */
  boards: number;
  /** 1 for the first go at this seed. */
  attempt: number;
  daily?: Day | undefined;
  /** In seconds since 1970. */
  ended?: number | undefined;
}

export interface GameRecord {
  id: string;
  game: GameId | "run";
  level: Level;
  status: View["status"];
  ms: number;
  /** When it was won, in seconds since 1970. */
  won?: number | undefined;
  relaxed?: boolean | undefined;
  /** It had help that costs a best time. */
  coached?: boolean | undefined;
  /** Its puzzle was known from another game, which costs the best time too. */
  replayed?: boolean | undefined;
  /** The same under rules that keep its best time. It wins no prize for skill. */
  retried?: boolean | undefined;
  /** Every kind of help that a win had, under rules that tell them apart. */
  help?: string[] | undefined;
  daily?: DailyFacts | undefined;
  run?: RunFacts | undefined;
}

export const isStatus = oneOf(["playing", "won", "lost"]);
const isDailyFacts = shaped<DailyFacts>({
  date: isText,
  attempt: isCount,
  mistakes: isCount,
  hints: isCount,
  zone: optional((minutes) => typeof minutes === "number" && Math.abs(minutes) < 24 * 60),
});
/** A later moment has no date of four digits. */
const LAST_SECOND = 253_402_000_000;
const isRunFacts = shaped<RunFacts>({
  seed: isText,
  score: isCount,
  boards: isCount,
  attempt: isCount,
  daily: optional(isDay),
  ended: optional((seconds) => isCount(seconds) && (seconds as number) < LAST_SECOND),
});
export const isRecord = shaped<GameRecord>({
  id: isText,
  game: isText,
  level: isText,
  status: isStatus,
  ms: isCount,
  won: optional(isCount),
  relaxed: optional(isFlag),
  coached: optional(isFlag),
  replayed: optional(isFlag),
  retried: optional(isFlag),
  help: optional(listOf(isText)),
  daily: optional(isDailyFacts),
  run: optional(isRunFacts),
});

/** Whether it is a win that can set a best time. */
export const isRanked = ({ status, coached, replayed }: GameRecord) =>
  status === "won" && !coached && !replayed;

/** When its result was settled for good: by a win, or by the end of a run. */
const settled = ({ status, won, run }: GameRecord) => (status === "won" ? (won ?? 0) : run?.ended);

/** Whether a record should stand in place of another of the same game. The first settled one stands. */
export function isFurther(one: GameRecord, other: GameRecord | undefined): boolean {
  if (!other) return true;
  const [ours, theirs] = [settled(one), settled(other)];
  if (ours !== undefined) return theirs === undefined || (theirs - ours || other.ms - one.ms) > 0;
  if (theirs !== undefined) return false;
  return (one.ms - other.ms || Number(one.status === "lost") - Number(other.status === "lost")) > 0;
}
