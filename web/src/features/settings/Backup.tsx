import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { type Message, t, words } from "../../i18n/messages";
import { restoreBackup, writeBackup } from "../../model/backup";
import { messageOf } from "../../model/problem";
import { revisit } from "../../routing/router";
import { Button } from "../../ui/Button";
import { notify } from "../../ui/notices";
import { downloadText } from "../../ui/textFiles";

export function Backup() {
  const chooser = useRef<HTMLInputElement>(null);
  const problem = useSignal<Message | null>(null);

  const download = async () => {
    const day = new Date().toISOString().slice(0, 10);
    downloadText(`nine-lives-${day}.json`, await writeBackup(), "application/json");
  };
  const restore = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      await restoreBackup(file);
      notify({ id: "backup-restored" });
      revisit("resume");
    } catch (error) {
      problem.value = messageOf(error);
    }
    // Otherwise choosing the same file again would be no change.
    input.value = "";
  };

  return (
    <section class="backup">
      <h3>{t("backup")}</h3>
      <small>{t("backup-help")}</small>
      <div class="dialog-actions">
        <Button icon="download" label={t("backup-download")} data-action="backup" onClick={download} />
        <Button
          icon="upload"
          label={t("backup-restore")}
          data-action="restore"
          onClick={() => chooser.current?.click()}
        />
      </div>
      <input ref={chooser} type="file" hidden onChange={(event) => restore(event.currentTarget)} />
      {problem.value && (
        <p class="field-problem" role="alert" ref={(line) => line?.scrollIntoView({ block: "nearest" })}>
          {words(problem.value)}
        </p>
      )}
    </section>
  );
}
