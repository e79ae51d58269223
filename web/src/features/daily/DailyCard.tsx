import { useSignal } from "@preact/signals";
import { GameArt } from "../../board/GameArt";
import type { GameInfo } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { type DailyRecord, dailySource } from "../../model/dailies";
import type { Day } from "../../model/days";
import { games } from "../../model/games/games";
import { addressOf } from "../../routing/addresses";
import { go, goToGame } from "../../routing/router";
import { Icon } from "../../ui/art/Icon";
import { classes } from "../../ui/classes";
import { teachFirst } from "../tutorial/lessons";
import { unfinished } from "./unfinished";
import { WinRecord } from "./WinRecord";
import "./daily-card.css";

interface Props {
  game: GameInfo;
  day: Day;
  win: DailyRecord | undefined;
  class: string;
  onOpen?(): void;
}

/** One game's puzzle of a day. It starts it, continues it or shows its result. */
export function DailyCard({ game, day, win, class: look, onOpen }: Props) {
  const begun = unfinished.value.find((other) => other.game === game && other.day === day)?.kept;
  const source = dailySource(game, day);
  const time = clockText(win?.ms ?? 0);
  const showsRecord = useSignal(false);
  const start = () => teachFirst(game, () => go(addressOf(source), { intent: "fresh" }));
  const open = () => {
    onOpen?.();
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
        class={classes(look, `hue-${game.id}`, win ? "won" : begun && "begun")}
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
