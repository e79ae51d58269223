/** What was won on a day, and the text that tells a friend. It holds no cell and no value. */
import { GAMES, type GameInfo } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { type Day, longDate, today } from "./days";
import { countedDays, type DailyRecord, dailyRecords, streakOf } from "./history";

/** The first win stands: a later one knew the solution. */
export function winOf(records: DailyRecord[], game: GameInfo, day: Day): DailyRecord | undefined {
  return records
    .filter((record) => record.daily.date === day && record.game === game.id && record.status === "won")
    .sort((one, other) => one.daily.attempt - other.daily.attempt || one.ms - other.ms)[0];
}

function resultLine({ game, level, ms, relaxed, coached, daily }: DailyRecord): string {
  const parts = [
    t(`game-name-${game}`),
    t(`level-name-${level}`),
    clockText(ms),
    t("daily-mistakes", { number: daily.mistakes }),
    daily.hints > 0 && t("daily-hints", { number: daily.hints }),
    daily.attempt > 1 && t("daily-attempt", { number: daily.attempt }),
    relaxed && t("setting-relaxed"),
    coached && t("coached"),
  ];
  return `🐾 ${parts.filter(Boolean).join(" · ")}`;
}

export function resultText(day: Day): string {
  const records = dailyRecords();
  const wins = GAMES.flatMap((game) => winOf(records, game, day) ?? []);
  const lines = [[t("app-name"), t("daily"), longDate(day)].join(" · "), ...wins.map(resultLine)];
  if (day === today() && countedDays(records).has(day)) {
    lines.push(`🔥 ${t("daily-streak", { days: streakOf(records) })}`);
  }
  return lines.join("\n");
}
