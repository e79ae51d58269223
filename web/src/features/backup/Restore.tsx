import { signal, useSignal } from "@preact/signals";
import { createRef } from "preact";
import { LANGUAGES, type Language } from "../../i18n/languages";
import { t, words } from "../../i18n/messages";
import { LIMIT_MEGABYTES } from "../../model/backup/file";
import { type Restored, restoreBackup } from "../../model/backup/restoring";
import type { Message } from "../../model/message";
import { messageOf, Problem } from "../../model/problem";
import { changeSettings } from "../../model/settings";
import { GAMES_ADDRESS } from "../../routing/addresses";
import { go, revisit, visit } from "../../routing/router";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Meter } from "../../ui/Meter";
import { decodeText } from "../../ui/textFiles";
import "./restore.css";

const chooser = createRef<HTMLInputElement>();
const state = signal<{ progress: number } | { problem: Message } | Restored | null>(null);
let running: AbortController | undefined;

export const chooseBackup = () => chooser.current?.click();

async function restore(file: File): Promise<void> {
  running?.abort();
  running = new AbortController();
  const { signal } = running;
  const show = (next: typeof state.value) => {
    if (!signal.aborted) state.value = next;
  };
  show({ progress: 0 });
  try {
    if (file.size > LIMIT_MEGABYTES * 1e6)
      throw new Problem("backup-too-big", { megabytes: LIMIT_MEGABYTES });
    const text = decodeText(await file.arrayBuffer());
    show(await restoreBackup(text, { signal, onProgress: (progress) => show({ progress }) }));
    // Whoever restores a backup needs no advice to make one.
    changeSettings({ "seen-backup": true });
  } catch (error) {
    if (!signal.aborted) show({ problem: messageOf(error) });
  }
}

function close(): void {
  const shown = state.peek();
  running?.abort();
  state.value = null;
  // The open game may be one that the backup has taken further.
  if (shown && "advanced" in shown && shown.advanced > 0 && visit.peek().route.screen === "play") revisit();
}

function choiceText(name: string, choice: string | boolean): string {
  if (typeof choice === "boolean") return t(choice ? "setting-motion-on" : "setting-motion-off");
  if (name === "companion" && choice !== "any") return t(`cat-name-${choice}`);
  if (name !== "language") return t(`setting-${name}-${choice}`);
  return LANGUAGES[choice as Language]?.name ?? t("setting-motion-system");
}

function Choices({ choices, areChoicesApplied }: Restored) {
  const isApplied = useSignal(areChoicesApplied);
  const apply = () => {
    changeSettings(choices);
    isApplied.value = true;
  };
  if (Object.keys(choices).length === 0) return null;
  return (
    <section class="restored-choices">
      <p aria-live="polite">{t(isApplied.value ? "backup-settings-used" : "backup-settings-kept")}</p>
      <dl>
        {Object.entries(choices).map(([name, choice]) => (
          <div key={name}>
            <dt>{t(`setting-${name}`)}</dt>
            <dd>{choiceText(name, choice)}</dd>
          </div>
        ))}
      </dl>
      {!areChoicesApplied && (
        <Button
          icon={isApplied.value ? "check" : "settings"}
          label={t("backup-use-settings")}
          aria-disabled={isApplied.value}
          data-action="use-settings"
          onClick={apply}
        />
      )}
    </section>
  );
}

const COUNTS = ["added", "advanced", "records", "stars", "prizes", "practice", "leftOut", "damaged"] as const;

function Report({ restored }: { restored: Restored }) {
  const counts = COUNTS.filter((it) => restored[it] > 0);
  const showGames = () => {
    state.value = null;
    go(GAMES_ADDRESS, { replace: visit.peek().route.screen === "games" });
  };
  return (
    <>
      <div role="status">
        <p>{t(counts.length > 0 || restored.hasEarned ? "backup-restored" : "backup-nothing-new")}</p>
        {counts.length > 0 && (
          <dl>
            {counts.map((name) => (
              <div key={name} data-restored={name}>
                <dt>{t(`backup-count-${name}`)}</dt>
                <dd>{restored[name]}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      <Choices {...restored} />
      <Button look="primary" icon="games" label={t("games")} data-action="games" onClick={showGames} />
    </>
  );
}

/** Belongs to no screen, since a restore may change what every screen shows. */
export function Restore() {
  const shown = state.value;
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (file) void restore(file);
  };
  return (
    <>
      <input ref={chooser} type="file" name="backup" hidden onChange={onChange} />
      {shown && (
        <Dialog class="restore" title={t("backup")} onClose={close}>
          {"problem" in shown ? (
            <p class="field-problem" role="alert">
              {words(shown.problem)}
            </p>
          ) : "progress" in shown ? (
            <>
              <p>{t("import-reading")}</p>
              <Meter label={t("import-reading")} fraction={shown.progress} />
            </>
          ) : (
            <Report restored={shown} />
          )}
        </Dialog>
      )}
    </>
  );
}
