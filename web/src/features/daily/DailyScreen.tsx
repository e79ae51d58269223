import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dayFormat } from "../../i18n/dates";
import { t } from "../../i18n/messages";
import { gamesOn, isItsDay, winOf } from "../../model/dailies";
import type { Day } from "../../model/days";
import { hasMoves } from "../../model/games/games";
import { calendarAddress, HOME_ADDRESS } from "../../routing/addresses";
import { goToGame, goUp, showAddress } from "../../routing/router";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useScreen } from "../../ui/useScreen";
import { Calendar } from "./Calendar";
import { CopyResult } from "./CopyResult";
import { DailyCard } from "./DailyCard";
import { resultText } from "./results";
import { Streak } from "./Streak";
import { unfinished } from "./unfinished";
import { useToday } from "./useToday";
import "./daily.css";

/** Older ones are continued from their own day. */
const MOST_LISTED = 8;

export function DailyScreen({ day: named }: { day: Day | undefined }) {
  useScreen(t("page-title", { screen: t("daily") }));
  const today = useToday();
  const picked = useSignal(named);
  const shownOn = useRef(today);
  // A new day brings the screen to it, whichever was picked before.
  useLayoutEffect(() => {
    if (named !== today && shownOn.current === today) return;
    shownOn.current = today;
    picked.value = undefined;
    showAddress(calendarAddress());
  }, [today]);
  const day = picked.value && picked.value < today ? picked.value : today;
  const choose = (chosen: Day) => {
    picked.value = chosen === today ? undefined : chosen;
  };
  const elsewhere = unfinished.value
    .filter((other) => !(other.day === day && gamesOn(day).includes(other.game)) && hasMoves(other.kept))
    .slice(0, MOST_LISTED);
  const isPast = !isItsDay(day)();
  const shortDate = dayFormat({ day: "numeric", month: "short" });

  return (
    <main class="sheet daily">
      <header class="bar">
        <Button look="round" icon="back" label={t("home")} onClick={() => goUp(HOME_ADDRESS)} />
        <div class="bar-title">
          <h1 class="gradient-text">{t("daily")}</h1>
        </div>
        <Streak />
      </header>
      <div class="daily-panes">
        <Calendar chosen={day} today={today} onChoose={choose} />
        <section class="daily-day">
          <div class="daily-date">
            <h2>{dayFormat({ weekday: "long", day: "numeric", month: "long" })(day)}</h2>
            {gamesOn(day).some((game) => winOf(game.id, day)) && (
              <CopyResult key={day} text={() => resultText(day)} />
            )}
          </div>
          <div
            class={classes(
              "daily-cards",
              gamesOn(day).length % 2 === 1 && "odd",
              gamesOn(day).length > 4 && "many",
            )}
          >
            {gamesOn(day).map((game) => (
              <DailyCard
                key={game.id}
                game={game}
                day={day}
                win={winOf(game.id, day)}
                class="daily-card pressable"
                // The browser's back button returns to this day.
                onOpen={() => showAddress(calendarAddress(day))}
              />
            ))}
          </div>
          {isPast && <p class="daily-help uncounted">{t("daily-uncounted")}</p>}
          {elsewhere.length > 0 ? (
            <div class="daily-unfinished">
              <span>{t("continue")}</span>
              {elsewhere.map((other) => (
                <Button
                  key={other.kept.key}
                  icon="play"
                  label={`${t(`game-name-${other.game.id}`)} · ${shortDate(other.day)}`}
                  data-action="continue"
                  onClick={() => goToGame(other.kept)}
                />
              ))}
            </div>
          ) : (
            !isPast && <p class="daily-help">{t("daily-help")}</p>
          )}
        </section>
      </div>
    </main>
  );
}
