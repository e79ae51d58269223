import type { RunStep, RunView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { pointsText } from "../../i18n/points";
import { useKeptGame } from "../../model/keptGame";
import { Goal, Lane } from "../share/RaceBar";
import { useGhost } from "./ghost";

/** A long run has hundreds of steps, and this is asked on every tap. */
function stepAt(steps: RunStep[], ms: number): RunStep {
  let [low, high] = [0, steps.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (steps[middle][0] <= ms) low = middle;
    else high = middle - 1;
  }
  return steps[low];
}

/** The ghost's score at the same time of play. The bar has its full height before the ghost arrives. */
export function RunGhost() {
  const { session } = useKeptGame();
  const ghost = useGhost();
  if (!ghost) return null;
  const view = session.view.value as RunView;
  const isHere = typeof ghost !== "string";
  const [, score, lives] = isHere ? stepAt(ghost.steps, view.elapsed_ms) : [0, 0, null];
  const total = Math.max(view.score, isHere ? ghost.score : 0);
  return (
    <div class="race">
      <Goal goal={isHere ? t("runs-race", { score: ghost.score }) : t(`runs-ghost-${ghost}`)} />
      {ghost !== "refused" && (
        <>
          <Lane who="you" reached={view.score} text={pointsText(view.score)} total={total} lives={null} />
          <Lane who="ghost" reached={score} text={pointsText(score)} total={total} lives={lives} />
        </>
      )}
    </div>
  );
}
