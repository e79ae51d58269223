import { t } from "../../i18n/messages";
import { useKeptGame } from "../../model/keptGame";
import { Companion } from "../../ui/art/Companion";
import { Button } from "../../ui/Button";
import { ReviewButton } from "../review/ReviewButton";
import { ClosingDialog } from "./ClosingDialog";
import { playFresh, replay } from "./leaving";

export function DeadEnd({ reason, dismiss }: { reason: string; dismiss(): void }) {
  const { source } = useKeptGame();
  return (
    <ClosingDialog title={t("stuck-title")} art={<Companion mood="sad" />} onClose={dismiss}>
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
        <Button icon="dice" label={t("new-puzzle")} data-action="new" onClick={() => playFresh(source)} />
        <ReviewButton />
        <Button icon="play" label={t("play-on")} data-action="play-on" onClick={dismiss} />
      </div>
    </ClosingDialog>
  );
}
