import type { FreeView } from "../../engine/types";
import { playFresh, replay } from "../../features/play/leaving";
import { ReviewButton } from "../../features/review/ReviewButton";
import { t } from "../../i18n/messages";
import { Cat } from "../../ui/art/Cat";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { MASCOT } from "../../ui/Logo";

export function StuckDialog({ view, onClose }: { view: FreeView; onClose(): void }) {
  return (
    <Dialog class="ending" title={t("stuck-title")} art={<Cat id={MASCOT} mood="sad" />} onClose={onClose}>
      <p>{t("stuck-reason")}</p>
      <div class="dialog-actions">
        <Button
          look="primary"
          class="wide"
          icon="reset"
          label={t("same-puzzle")}
          data-action="again"
          onClick={replay}
        />
        <Button icon="dice" label={t("new-puzzle")} data-action="new" onClick={() => playFresh(view)} />
        <ReviewButton />
        <Button icon="play" label={t("play-on")} data-action="play-on" onClick={onClose} />
      </div>
    </Dialog>
  );
}
