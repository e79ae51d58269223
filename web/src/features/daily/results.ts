/** What was won on a day, and the text that tells a friend. It holds no cell and no value. */

import { GAMES } from "../../engine/catalogue";
import { longDate } from "../../i18n/dates";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { counts, type DailyRecord, streak, winOf } from "../../model/dailies";
import { type Day, today } from "../../model/days";
import { helpText } from "../games/help";

function resultLine(win: DailyRecord): string {
  const { game, level, ms, relaxed, daily } = win;
  const parts = [
    t(`game-name-${game}`),
    t(`level-name-${level}`),
    clockText(ms),
    t("daily-mistakes", { number: daily.mistakes }),
    daily.hints > 0 && t("daily-hints", { number: daily.hints }),
    daily.attempt > 1 && t("daily-attempt", { number: daily.attempt }),
    relaxed && t("setting-relaxed"),
    helpText(win),
  ];
  return `🐾 ${parts.filter(Boolean).join(" · ")}`;
}

export function resultText(day: Day): string {
  const wins = GAMES.flatMap((game) => winOf(game.id, day) ?? []);
  const lines = [[t("app-name"), t("daily"), longDate(day)].join(" · "), ...wins.map(resultLine)];
  if (day === today() && counts(day)) {
    lines.push(`🔥 ${t("daily-streak", { days: streak() })}`);
  }
  return lines.join("\n");
}
