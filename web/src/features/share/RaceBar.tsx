import { useLayoutEffect } from "preact/hooks";
import type { Score, Summary } from "../../engine/types";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { announce } from "../../ui/announcer";
import { Icon } from "../../ui/art/Icon";
import { useRace } from "./race";
import "./share.css";

interface LaneProps {
  who: "you" | "ghost";
  filled: number;
  total: number;
  lives: number | null;
}

function Lane({ who, filled, total, lives }: LaneProps) {
  const name = t(`race-${who}`);
  return (
    <div class={`lane ${who}`} data-racer={who}>
      <span class="racer">{name}</span>
      <div class="meter" role="progressbar" aria-label={name} aria-valuenow={filled} aria-valuemax={total}>
        <span style={`transform:scaleX(${filled / total})`} />
      </div>
      <b aria-hidden="true">{filled}</b>
      {lives !== null && (
        <span class="lane-lives" role="img" aria-label={t("lives-label", { lives })}>
          <Icon name={lives ? "heart" : "heart-broken"} />
          {lives}
        </span>
      )}
    </div>
  );
}

function Goal({ ghost: { status, elapsed_ms, filled, total } }: { ghost: Score }) {
  const goal =
    status === "won"
      ? t("race-beat-time", { time: clockText(elapsed_ms) })
      : t("race-beat-cells", { filled, total });
  useLayoutEffect(() => announce(goal), []);
  return (
    <p class="race-goal">
      <Icon name="ghost" />
      {goal}
    </p>
  );
}

/** The ghost runs on the game's own clock, so it stops whenever that does. */
export function RaceBar({ summary }: { summary: Summary }) {
  const race = useRace();
  if (!race) return null;
  const { total } = race.ghost;
  const [, filled, lives] = race.steps.reduce((last, step) => (step[0] <= summary.elapsed_ms ? step : last));
  return (
    <div class="race">
      <Goal ghost={race.ghost} />
      <Lane who="you" filled={summary.filled} total={total} lives={summary.lives} />
      <Lane who="ghost" filled={filled} total={total} lives={lives} />
    </div>
  );
}
