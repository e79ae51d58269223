import { useSignal } from "@preact/signals";
import type { GameInfo } from "../../engine/catalogue";
import type { Level } from "../../engine/types";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import type { GameRecord } from "../../model/record";
import { rankedWins, recentTimes, verdictOn } from "../../model/trend";
import { Segments } from "../../ui/Segments";
import "./trend.css";

/** One very slow win must not flatten the others, so the scale ends at so many times the middle one. */
const MOST_TIMES_MIDDLE = 3;

/** A bar for each win, from zero. The quickest is picked out. */
function Chart({ times }: { times: number[] }) {
  const middle = [...times].sort((one, other) => one - other)[times.length >> 1];
  const quickest = Math.min(...times);
  const top = Math.max(Math.min(Math.max(...times), MOST_TIMES_MIDDLE * middle), 1);
  return (
    <div
      class="trend-chart"
      role="img"
      aria-label={t("trend-chart", { times: times.map(clockText).join(", ") })}
    >
      <span class="trend-scale">
        <span>{clockText(top) + (times.some((ms) => ms > top) ? "+" : "")}</span>
        <span>{clockText(0)}</span>
      </span>
      {times.map((ms, index) => (
        <i
          key={index}
          class={ms === quickest ? "quickest" : undefined}
          style={`height:${100 * Math.min(ms / top, 1)}%`}
          title={clockText(ms)}
        />
      ))}
    </div>
  );
}

function sentenceOn(times: number[]): string {
  const verdict = verdictOn(times);
  if (verdict.going === "early") return t("trend-early");
  return t(`trend-${verdict.going}`, { now: clockText(verdict.now), before: clockText(verdict.before) });
}

/** Draws nothing until some level has two wins. It opens on the level that was won last. */
export function Trend({ game, records }: { game: GameInfo; records: GameRecord[] }) {
  const picked = useSignal<Level | undefined>(undefined);
  const wins = rankedWins(records);
  const series = game.levels
    .map(({ level }) => ({ level, times: recentTimes(wins, level) }))
    .filter(({ times }) => times.length > 1);
  const wanted = picked.value ?? wins[wins.length - 1]?.level;
  const shown = series.find(({ level }) => level === wanted) ?? series[0];
  if (!shown) return null;
  const options = series.map(({ level }) => ({
    value: level,
    text: t(`level-name-${level}`),
    choose: () => {
      picked.value = level;
    },
  }));
  return (
    <div class="trend">
      <h4>{options.length > 1 ? t("trend") : `${t("trend")} · ${options[0].text}`}</h4>
      {options.length > 1 && (
        <Segments name={game.id} label={t("fact-level")} options={options} chosen={shown.level} />
      )}
      <Chart times={shown.times} />
      <p aria-live="polite">{sentenceOn(shown.times)}</p>
    </div>
  );
}
