import { useSignal } from "@preact/signals";
import { GameArt } from "../../board/GameArt";
import { GAMES, type GameInfo } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import type { Saved, Slot } from "../../model/slots";
import { outsideChanges } from "../../model/storage/store";
import { addressOf, HOME_ADDRESS } from "../../routing/addresses";
import { go, type Intent, showAddress } from "../../routing/router";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useScreen } from "../../ui/useScreen";
import { teachFirst } from "../tutorial/lessons";
import { calendarAddress, dailyRoute, dayIn } from "./address";
import { Calendar } from "./Calendar";
import { CopyResult } from "./CopyResult";
import { type Day, dayFormat } from "./days";
import { type DailyRecord, dailyRecords } from "./history";
import { winOf } from "./results";
import { Streak } from "./Streak";
import { dailySlots } from "./slots";
import { useToday } from "./useToday";
import "./daily.css";

interface Unfinished {
  game: GameInfo;
  day: Day;
  saved: Saved;
  intent: Intent;
}

/** Older ones are continued from their own day. */
const MOST_LISTED = 8;

function unfinishedIn(slot: Slot, game: GameInfo): Unfinished[] {
  return [slot.current(), slot.previous()].flatMap((saved, replaced) => {
    const day = saved?.status === "playing" && dayIn(saved.address);
    return day ? { game, day, saved, intent: replaced ? "bring-back" : "resume" } : [];
  });
}

const resume = ({ saved, intent }: Unfinished) => go(saved.address, { intent });

interface CardProps {
  game: GameInfo;
  day: Day;
  win: DailyRecord | undefined;
  begun: Unfinished | undefined;
}

function DailyCard({ game, day, win, begun }: CardProps) {
  const route = dailyRoute(game, day);
  const time = clockText(win?.ms ?? 0);
  const open = () => {
    // The browser's back button returns to this day.
    showAddress(calendarAddress(day));
    if (begun) resume(begun);
    else teachFirst(game, () => go(addressOf(route), { intent: "fresh" }));
  };
  return (
    <button
      type="button"
      class={classes(`daily-card pressable hue-${game.id}`, win && "won")}
      data-daily={game.id}
      onClick={open}
    >
      <GameArt game={game} />
      <span>
        <b>{t(`game-name-${game.id}`)} </b>
        <span class="daily-level">{t(`level-name-${route.level}`)} </span>
        {(begun || win) && (
          <span class="daily-state">
            <Icon name={begun ? "play" : "check"} />
            <span aria-hidden={!begun}>{begun ? t("continue") : time}</span>
            {win && <span class="spoken-only"> {t("daily-won", { time })}</span>}
          </span>
        )}
      </span>
    </button>
  );
}

export function DailyScreen({ day: named }: { day: Day | undefined }) {
  useScreen(t("page-title", { screen: t("daily") }));
  outsideChanges.value;
  const today = useToday();
  // With no day picked, the screen moves on at midnight.
  const picked = useSignal(named);
  const day = picked.value && picked.value < today ? picked.value : today;
  const choose = (chosen: Day) => {
    picked.value = chosen === today ? undefined : chosen;
  };
  const records = dailyRecords();
  const unfinished = GAMES.flatMap((game) => dailySlots(game).flatMap((slot) => unfinishedIn(slot, game)));
  const elsewhere = unfinished
    .filter((other) => other.day !== day && other.saved.moves > 0)
    .sort((one, other) => other.day.localeCompare(one.day))
    .slice(0, MOST_LISTED);
  const shortDate = dayFormat({ day: "numeric", month: "short" });

  return (
    <main class="sheet daily">
      <header class="bar">
        <Button look="round" icon="back" label={t("home")} onClick={() => go(HOME_ADDRESS)} />
        <div class="bar-title">
          <h1 class="gradient-text">{t("daily")}</h1>
        </div>
        <Streak records={records} />
      </header>
      <div class="daily-panes">
        <Calendar chosen={day} today={today} records={records} onChoose={choose} />
        <section class="daily-day">
          <div class="daily-date">
            <h2>{dayFormat({ weekday: "long", day: "numeric", month: "long" })(day)}</h2>
            {GAMES.some((game) => winOf(records, game, day)) && <CopyResult key={day} day={day} />}
          </div>
          <div class="daily-cards">
            {GAMES.map((game) => (
              <DailyCard
                key={game.id}
                game={game}
                day={day}
                win={winOf(records, game, day)}
                begun={unfinished.find((other) => other.game === game && other.day === day)}
              />
            ))}
          </div>
          {elsewhere.length > 0 ? (
            <div class="daily-unfinished">
              <span>{t("continue")}</span>
              {elsewhere.map((other) => (
                <Button
                  key={other.saved.id}
                  icon="play"
                  label={`${t(`game-name-${other.game.id}`)} · ${shortDate(other.day)}`}
                  data-action="continue"
                  onClick={() => resume(other)}
                />
              ))}
            </div>
          ) : (
            <p class="daily-help">{t("daily-help")}</p>
          )}
        </section>
      </div>
    </main>
  );
}
