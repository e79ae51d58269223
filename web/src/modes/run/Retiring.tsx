import { t } from "../../i18n/messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { RunController } from "./controller";

export function Retiring({ controller, onClose }: { controller: RunController; onClose(): void }) {
  return (
    <Dialog title={t("run-retire-title")} onClose={onClose}>
      <p>{t("run-retire-text", { score: controller.session.view.peek().score })}</p>
      <div class="dialog-actions">
        <Button look="primary" label={t("cancel")} onClick={onClose} />
        <Button
          icon="trophy"
          label={t("run-retire")}
          data-action="confirm-retire"
          onClick={() => controller.retire()}
        />
      </div>
    </Dialog>
  );
}
