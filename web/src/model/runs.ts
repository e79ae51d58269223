/** The best runs are worked out from the records, which outlive their games and merge by id. */
import { computed } from "@preact/signals";
import type { RunView } from "../engine/types";
import type { Day } from "./days";
import type { GameRecord, RunFacts } from "./record";
import { records } from "./records";
import { sameSeed } from "./seeds";

export type RunRecord = GameRecord & { run: RunFacts };

/** A run that was only looked at is no attempt. */
const begun = computed(() =>
  records.value.filter((record): record is RunRecord => Boolean(record.run?.score)),
);

/** The finished ones that scored, the best first. Of two equals, the earlier leads. */
export const runs = computed(() =>
  begun.value
    .filter(({ status }) => status !== "playing")
    .sort(({ run: one }, { run: other }) => other.score - one.score || (one.ended ?? 0) - (other.ended ?? 0)),
);

/** Relaxed runs are ranked apart. */
export const ranking = (relaxed: boolean) => runs.value.filter((run) => Boolean(run.relaxed) === relaxed);

/** Gives a run's record at any moment of its play. */
export function runRecorder(id: string, seed: string, daily: Day | undefined) {
  const ofSeed = begun.peek().filter(({ run }) => sameSeed(run.seed, seed));
  const attempt = ofSeed.find((record) => record.id === id)?.run.attempt ?? ofSeed.length + 1;
  return (view: RunView, now: number): RunRecord => ({
    id,
    game: "run",
    level: "medium",
    status: view.status,
    ms: view.elapsed_ms,
    relaxed: view.relaxed || undefined,
    run: {
      seed,
      score: view.score,
      boards: view.boards_cleared,
      attempt,
      daily,
      ended: view.status === "playing" ? undefined : Math.floor(now / 1000),
    },
  });
}
