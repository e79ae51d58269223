/** How a player's winning times are going. */
import type { Level } from "../engine/types";
import { type GameRecord, isRanked } from "./record";

const MOST_SHOWN = 20;
const MOST_COMPARED = 5;
const FEWEST_COMPARED = 2;
/** A smaller change is the luck of the puzzles. */
const NOTICEABLE = 0.05;

export type Verdict =
  { going: "early" } | { going: "faster" | "slower" | "steady"; now: number; before: number };

/** The wins that could set a best time, oldest first. */
export function rankedWins(records: readonly GameRecord[]): GameRecord[] {
  return records.filter(isRanked).sort((one, other) => (one.won ?? 0) - (other.won ?? 0));
}

/** The latest times of a level. Relaxed games are ranked apart, so the latest win decides which kind counts. */
export function recentTimes(wins: readonly GameRecord[], level: Level): number[] {
  const ofLevel = wins.filter((win) => win.level === level);
  const isRelaxed = Boolean(ofLevel[ofLevel.length - 1]?.relaxed);
  return ofLevel
    .filter(({ relaxed }) => Boolean(relaxed) === isRelaxed)
    .slice(-MOST_SHOWN)
    .map(({ ms }) => ms);
}

function median(times: number[]): number {
  const sorted = [...times].sort((one, other) => one - other);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The latest few against as many before them. Medians, so that one game left running decides nothing. */
export function verdictOn(times: number[]): Verdict {
  const count = Math.min(MOST_COMPARED, times.length >> 1);
  if (count < FEWEST_COMPARED) return { going: "early" };
  const [before, now] = [median(times.slice(-2 * count, -count)), median(times.slice(-count))];
  // The clock shows whole seconds.
  const isSteady = Math.abs(now - before) < Math.max(1000, NOTICEABLE * before);
  return { going: isSteady ? "steady" : now < before ? "faster" : "slower", now, before };
}
