import { t } from "../../i18n/messages";
import { Dialog } from "../../ui/Dialog";
import { type Closable, DialogButton } from "../../ui/DialogButton";
import { Choice, Switch } from "../../ui/SettingControls";
import { Backup } from "../backup/Backup";
import { KeyHelpButton } from "../keys/KeyHelp";
import { LanguageButtons } from "./LanguageButtons";
import "./settings.css";

function SettingsDialog({ onClose }: Closable) {
  return (
    <Dialog class="settings" title={t("settings")} onClose={onClose}>
      <div class="settings-group">
        <LanguageButtons titled />
        <Choice name="theme" />
        <Choice name="symbols" />
        <Choice name="markGivens" />
        <Choice name="motion" />
      </div>
      <div class="settings-group">
        <Switch name="music" />
        <Switch name="effects" />
        <Switch name="patterns" />
        <Switch name="tints" />
        <Switch name="keepColour" />
        <Switch name="relaxed" />
        <KeyHelpButton />
        <Backup />
      </div>
    </Dialog>
  );
}

export function SettingsButton() {
  return (
    <DialogButton
      opens={SettingsDialog}
      look="round"
      icon="settings"
      label={t("settings")}
      data-action="settings"
    />
  );
}
