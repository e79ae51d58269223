import type { View } from "../../engine/types";
import { t } from "../../i18n/messages";
import { Cat } from "../../ui/art/Cat";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { MASCOT } from "../../ui/Logo";
import { ReviewButton } from "../review/ReviewButton";
import { playFresh, replay } from "./leaving";

export function DeadEnd({ view, reason, dismiss }: { view: View; reason: string; dismiss(): void }) {
  return (
    <Dialog class="ending" title={t("stuck-title")} art={<Cat id={MASCOT} mood="sad" />} onClose={dismiss}>
      <p>{reason}</p>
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
        <Button icon="play" label={t("play-on")} data-action="play-on" onClick={dismiss} />
      </div>
    </Dialog>
  );
}
