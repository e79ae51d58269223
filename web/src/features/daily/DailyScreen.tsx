import { computed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GameArt } from "../../board/GameArt";
import { GAMES, type GameInfo } from "../../engine/catalogue";
import { dayFormat } from "../../i18n/dates";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { type DailyRecord, dailySource, isItsDay, winOf } from "../../model/dailies";
import type { Day } from "../../model/days";
import { type Game, games, hasMoves } from "../../model/games/games";
import { presetOf, shelfOf } from "../../model/games/source";
import { addressOf, calendarAddress, HOME_ADDRESS } from "../../routing/addresses";
import { go, goToGame, goUp, showAddress } from "../../routing/router";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useScreen } from "../../ui/useScreen";
import { teachFirst } from "../tutorial/lessons";
import { Calendar } from "./Calendar";
import { CopyResult } from "./CopyResult";
import { Streak } from "./Streak";
import { useToday } from "./useToday";
import { WinRecord } from "./WinRecord";
import "./daily.css";

/** Older ones are continued from their own day. */
const MOST_LISTED = 8;

/** For each daily puzzle whose latest go can still be won, that go. An untouched one never hides a played one. */
const unfinished = computed(() => {
  const latest = new Map<string, Game>();
  for (const game of games.value.filter(({ source }) => source.daily)) {
    const later = latest.get(shelfOf(game.source));
    if (!later || (!hasMoves(later) && hasMoves(game) && game.card.winnable))
      latest.set(shelfOf(game.source), game);
  }
  return [...latest.values()]
    .filter(({ card }) => card.winnable)
    .map((kept) => ({ kept, day: kept.source.daily as Day, game: presetOf(kept.source) }))
    .sort((one, other) => other.day.localeCompare(one.day));
});

interface CardProps {
  game: GameInfo;
  day: Day;
  win: DailyRecord | undefined;
  begun: Game | undefined;
}

function DailyCard({ game, day, win, begun }: CardProps) {
  const source = dailySource(game, day);
  const time = clockText(win?.ms ?? 0);
  const showsRecord = useSignal(false);
  const start = () => teachFirst(game, () => go(addressOf(source), { intent: "fresh" }));
  const open = () => {
    // The browser's back button returns to this day.
    showAddress(calendarAddress(day));
    const kept = win ? games.peek().find(({ id, card }) => id === win.id && card.status === "won") : begun;
    if (kept) goToGame(kept);
    else if (win) showsRecord.value = true;
    else start();
  };
  const close = () => {
    showsRecord.value = false;
  };
  return (
    <>
      <button
        type="button"
        class={classes(`daily-card pressable hue-${game.id}`, win && "won")}
        data-daily={game.id}
        onClick={open}
      >
        <GameArt game={game} />
        <span>
          <b>{t(`game-name-${game.id}`)} </b>
          <span class="daily-level">{t(`level-name-${source.level}`)} </span>
          {(begun || win) && (
            <span class="daily-state">
              <Icon name={win ? "check" : "play"} />
              <span aria-hidden={Boolean(win)}>{win ? time : t("continue")}</span>
              {win && <span class="spoken-only"> {t("daily-won", { time })}</span>}
            </span>
          )}
        </span>
      </button>
      {win && showsRecord.value && <WinRecord game={game} win={win} onAgain={start} onClose={close} />}
    </>
  );
}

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
    .filter((other) => other.day !== day && hasMoves(other.kept))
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
            {GAMES.some((game) => winOf(game.id, day)) && <CopyResult key={day} day={day} />}
          </div>
          <div class="daily-cards">
            {GAMES.map((game) => (
              <DailyCard
                key={game.id}
                game={game}
                day={day}
                win={winOf(game.id, day)}
                begun={unfinished.value.find((other) => other.game === game && other.day === day)?.kept}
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
