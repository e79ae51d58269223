import { useMemo } from "preact/hooks";
import { tintable } from "../../board/variants/shading";
import { request } from "../../engine/client";
import type { Checking } from "../../engine/types";
import { t } from "../../i18n/messages";
import { messageOf } from "../../model/problem";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";
import { type Closable, DialogButton } from "../../ui/DialogButton";
import { Choice, Switch } from "../../ui/SettingControls";
import type { PaperController } from "./controller";

interface Props {
  controller: PaperController;
}

/** Asked for as the dialog opens, because Safari copies only within the tap itself. */
function usePosition({ session }: PaperController, form: "line" | "marks") {
  return useMemo(() => {
    const asked = request("position", { game: session.game, form });
    const position = { asked, text: "" };
    asked.then((text) => Object.assign(position, { text })).catch(() => {});
    return position;
  }, []);
}

function CopyButton({ controller, form, onClose }: Props & Closable & { form: "line" | "marks" }) {
  const position = usePosition(controller, form);
  const { remarks } = controller;
  const copy = async () => {
    try {
      if (await copyText(position.text || (await position.asked)))
        remarks.say(() => t("remark-position-copied"), "good");
      else remarks.say(() => t("copy-failed"), "bad");
    } catch (error) {
      const { id, args } = messageOf(error);
      remarks.say(() => t(id, args), "bad");
    }
    onClose();
  };
  return <Button icon="copy" label={t(`paper-copy-${form}`)} data-action={`copy-${form}`} onClick={copy} />;
}

function Options({ controller, onClose }: Props & Closable) {
  const { preferences, session } = controller;
  const { checking, candidates } = preferences.chosen.value;
  // The game stands still until the dialog has gone.
  const afterwards = (act: () => void) => () => {
    onClose();
    const stop = session.holds.subscribe((holds) => {
      if (holds.includes("dialog")) return;
      stop();
      queueMicrotask(act);
    });
  };
  return (
    <Dialog class="settings paper-options" title={t("paper-options")} onClose={onClose}>
      <div class="settings-group">
        <div>
          <Choice
            name="checking"
            shown={checking}
            onChoose={(mode) => preferences.choose({ checking: mode as Checking })}
          />
          <small>{t("paper-checking-help")}</small>
        </div>
        {session.view.value.status === "playing" && (
          <div class="dialog-actions">
            <Button
              icon="verify"
              label={t("paper-check-cell")}
              data-action="check-selection"
              onClick={afterwards(() => controller.checkSelection())}
            />
            <Button
              icon="undo"
              label={t("paper-rewind")}
              data-action="rewind-now"
              onClick={afterwards(() => controller.ask({ type: "rewind" }))}
            />
          </div>
        )}
        {!session.board.marks && (
          <Switch
            name="candidates"
            shown={candidates}
            onChoose={(on) => preferences.choose({ candidates: on })}
          />
        )}
        <Switch name="digitFirst" />
      </div>
      <div class="settings-group">
        {tintable(session.board).length > 0 && <Switch name="tints" />}
        <Switch name="clock" />
        <Switch name="expert" />
        <Switch name="centreNotes" />
        <div class="dialog-actions">
          <CopyButton controller={controller} form="line" onClose={onClose} />
          <CopyButton controller={controller} form="marks" onClose={onClose} />
        </div>
      </div>
    </Dialog>
  );
}

export function OptionsButton({ controller }: Props) {
  const opens = useMemo(
    () => (closable: Closable) => <Options controller={controller} {...closable} />,
    [controller],
  );
  return (
    <DialogButton
      opens={opens}
      look="tool"
      class="terse"
      icon="more"
      label={t("paper-options")}
      title={t("paper-options")}
      data-action="options"
    />
  );
}
