import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import type { DailyRecord } from "../../model/dailies";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Facts } from "../../ui/Facts";
import { CopyResult } from "./CopyResult";

/** The result of a daily whose game was removed, and of which only the record is left. */
export function WinRecord({ win, onAgain, onClose }: { win: DailyRecord; onAgain(): void; onClose(): void }) {
  return (
    <Dialog title={t(`game-name-${win.game}`)} onClose={onClose}>
      <Facts
        facts={[
          [t("fact-time"), clockText(win.ms)],
          [t("fact-level"), t(`level-name-${win.level}`)],
          [t("fact-mistakes"), win.daily.mistakes],
        ]}
      />
      <div class="dialog-actions">
        <CopyResult day={win.daily.date} look="primary" />
        <Button icon="reset" label={t("same-puzzle")} data-action="again" onClick={onAgain} />
      </div>
    </Dialog>
  );
}
