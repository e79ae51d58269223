import { longDate } from "../../i18n/dates";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import type { RunRecord } from "../../model/runs";

/** What sets a run apart from a first go at a random seed. */
export const marksOf = ({ run, relaxed }: RunRecord): string[] => [
  ...(run.daily ? [t("daily")] : []),
  ...(relaxed ? [t("relaxed")] : []),
  ...(run.attempt > 1 ? [t("daily-attempt", { number: run.attempt })] : []),
];

export const clearedText = ({ run, ms }: RunRecord) =>
  t("runs-cleared", { boards: run.boards, time: clockText(ms) });

/** For a friend. It holds no cell and no value. */
export function resultText(record: RunRecord): string {
  const { score, boards, daily, seed } = record.run;
  const title = daily ? [t("runs-daily"), longDate(daily)] : [t("runs-title"), `${t("seed")} ${seed}`];
  const figures = [t("runs-points", { score }), clearedText(record)];
  const marks = marksOf(record).slice(daily ? 1 : 0);
  return [
    [t("app-name"), ...title].join(" · "),
    `🏆 ${[...figures, ...marks].join(" · ")}`,
    `${"🐾".repeat(Math.min(boards, 30))}🏁`,
  ].join("\n");
}
