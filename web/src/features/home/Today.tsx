import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { painted } from "../../engine/painted";
import { t } from "../../i18n/messages";
import { dailyGames, streak, winOf } from "../../model/dailies";
import { calendarAddress } from "../../routing/addresses";
import { Icon } from "../../ui/art/Icon";
import { DailyCard } from "../daily/DailyCard";
import { Streak } from "../daily/Streak";
import { useToday } from "../daily/useToday";
import "./now.css";

/** Wins and the streak come from all records, and years of those would hold up the first picture. */
const mayReadRecords = signal(false);

export function Today() {
  const day = useToday();
  useLayoutEffect(() => {
    if (mayReadRecords.peek()) return;
    void painted().then(() => {
      mayReadRecords.value = true;
    });
  }, []);
  const isRead = mayReadRecords.value;
  return (
    <section class="today" aria-label={t("daily")}>
      <div class="today-head">
        <a href={calendarAddress()}>
          <Icon name="calendar" />
          {t("daily")}
          <Icon name="next" />
        </a>
        {isRead && streak() > 0 ? <Streak /> : <p>{t("more-daily")}</p>}
      </div>
      <div class="today-puzzles">
        {dailyGames(day).map((game) => (
          <DailyCard
            key={game.id}
            class="today-puzzle"
            game={game}
            day={day}
            win={isRead ? winOf(game.id, day) : undefined}
          />
        ))}
      </div>
    </section>
  );
}
