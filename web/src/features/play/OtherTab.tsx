import { t } from "../../i18n/messages";
import { HOME_ADDRESS } from "../../routing/addresses";
import { goUp, revisit } from "../../routing/router";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

/** Stops the older of two tabs. Playing on here starts from what the other tab saved. */
export function OtherTab() {
  const takeBack = () => revisit();
  return (
    <Dialog title={t("other-tab-title")} onClose={takeBack}>
      <p>{t("other-tab-text")}</p>
      <div class="dialog-actions">
        <Button
          look="primary"
          icon="play"
          label={t("other-tab-resume")}
          data-action="take-back"
          onClick={takeBack}
        />
        <Button icon="home" label={t("home")} onClick={() => goUp(HOME_ADDRESS)} />
      </div>
    </Dialog>
  );
}
