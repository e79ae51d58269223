import { GameArt } from "../../board/GameArt";
import type { GameInfo } from "../../engine/catalogue";
import { longDate } from "../../i18n/dates";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import type { DailyRecord } from "../../model/dailies";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Facts } from "../../ui/Facts";
import { helpText } from "../games/help";
import { CopyResult } from "./CopyResult";
import { resultText } from "./results";
import "./win-record.css";

interface Props {
  game: GameInfo;
  win: DailyRecord;
  onAgain(): void;
  onClose(): void;
}

/** The result of a daily whose game was removed, and of which only the record is left. */
export function WinRecord({ game, win, onAgain, onClose }: Props) {
  return (
    <Dialog title={t("won-title")} onClose={onClose}>
      <div class={`win-record hue-${game.id}`}>
        <GameArt game={game} />
        <p>
          <b>{t(`game-name-${game.id}`)} </b>
          {t("daily")} · {longDate(win.daily.date)}
        </p>
      </div>
      <Facts
        facts={[
          [t("fact-time"), clockText(win.ms)],
          [t("fact-level"), t(`level-name-${win.level}`)],
          [t("fact-mistakes"), win.daily.mistakes],
        ]}
      />
      {helpText(win) && <p class="field-help">{helpText(win)}</p>}
      <div class="dialog-actions">
        <CopyResult text={() => resultText(win.daily.date)} look="primary" />
        <Button icon="reset" label={t("same-puzzle")} data-action="again" onClick={onAgain} />
      </div>
    </Dialog>
  );
}
