import { t } from "../../i18n/messages";
import { writeBackup } from "../../model/backup/file";
import { today } from "../../model/days";
import { migrated } from "../../model/games/migration";
import { notify } from "../../model/notices";
import { messageOf } from "../../model/problem";
import { changeSettings } from "../../model/settings";
import { Button } from "../../ui/Button";
import { downloadText } from "../../ui/textFiles";
import { chooseBackup } from "./Restore";

export async function downloadBackup(): Promise<void> {
  try {
    await migrated();
  } catch (error) {
    notify(messageOf(error));
    return;
  }
  downloadText(`nine-lives-${today()}.json`, writeBackup(), "application/json");
  changeSettings({ "seen-backup": true });
}

export function BackupButtons() {
  return (
    <div class="dialog-actions">
      <Button icon="download" label={t("backup-download")} data-action="backup" onClick={downloadBackup} />
      <Button icon="upload" label={t("backup-restore")} data-action="restore" onClick={chooseBackup} />
    </div>
  );
}

export function Backup() {
  return (
    <section class="backup">
      <h3>{t("backup")}</h3>
      <small>{t("backup-help")}</small>
      <BackupButtons />
    </section>
  );
}
