import { useLayoutEffect, useRef } from "preact/hooks";
import type { Points } from "../../engine/types";
import { t } from "../../i18n/messages";
import { pointsText } from "../../i18n/points";
import { moving } from "../../themes/motion";

/** The count starts as the sheet comes in. */
const WAIT_MS = 1000;
const COUNT_MS = 1200;

/** Counts up for the eye alone: a screen reader gets the score once. */
export function FinalScore({ score }: { score: number }) {
  const counter = useRef<HTMLElement>(null);
  const text = pointsText(score);
  useLayoutEffect(() => {
    const shown = counter.current as HTMLElement;
    const start = performance.now() + WAIT_MS;
    let frame = 0;
    const count = () => {
      const left = moving.peek() ? Math.min(1, Math.max(0, 1 - (performance.now() - start) / COUNT_MS)) : 0;
      shown.textContent = pointsText(Math.round(score * (1 - left ** 3)));
      if (left > 0) frame = requestAnimationFrame(count);
    };
    count();
    return () => cancelAnimationFrame(frame);
  }, [text]);
  return (
    <p class="final-score">
      <b ref={counter} aria-hidden="true" />
      <span class="spoken-only">{t("runs-points", { score })}</span>
    </p>
  );
}

export function Tally({ tally }: { tally: Points[] }) {
  const most = Math.max(...tally.map(({ points }) => points));
  return (
    <dl class="run-tally">
      {tally.map(({ reason, points }) => (
        <div key={reason} style={`--share:${points / most}`}>
          <dt>{t(`score-for-${reason}`)}</dt>
          <dd>{pointsText(points)}</dd>
        </div>
      ))}
    </dl>
  );
}
