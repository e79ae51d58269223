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
  /** Cells filled, or points. */
  reached: number;
  total: number;
  lives: number | null;
  text?: string;
}

export function Lane({ who, reached, total, lives, text }: LaneProps) {
  const name = t(`race-${who}`);
  const most = Math.max(1, total, reached);
  return (
    <div class={`lane ${who}`} data-racer={who}>
      <span class="racer">{name}</span>
      <div class="meter" role="progressbar" aria-label={name} aria-valuenow={reached} aria-valuemax={most}>
        <span style={`transform:scaleX(${reached / most})`} />
      </div>
      <b aria-hidden="true">{text ?? reached}</b>
      {lives !== null && (
        <span class="lane-lives" role="img" aria-label={t("lives-label", { lives })}>
          <Icon name={lives ? "heart" : "heart-broken"} />
          {lives}
        </span>
      )}
    </div>
  );
}

export function Goal({ goal }: { goal: string }) {
  useLayoutEffect(() => announce(goal), [goal]);
  return (
    <p class="race-goal">
      <Icon name="ghost" />
      {goal}
    </p>
  );
}

const goalOf = ({ status, elapsed_ms, filled, total }: Score) =>
  status === "won"
    ? t("race-beat-time", { time: clockText(elapsed_ms) })
    : t("race-beat-cells", { filled, total });

/** The ghost runs on the game's own clock, so it stops whenever that does. */
export function RaceBar({ summary }: { summary: Summary }) {
  const race = useRace();
  if (!race) return null;
  const { total } = race.ghost;
  const [, filled, lives] = race.steps.reduce((last, step) => (step[0] <= summary.elapsed_ms ? step : last));
  return (
    <div class="race">
      <Goal goal={goalOf(race.ghost)} />
      <Lane who="you" reached={summary.filled} total={total} lives={summary.lives} />
      <Lane who="ghost" reached={filled} total={total} lives={lives} />
    </div>
  );
}
