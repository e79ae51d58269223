import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { type Closable, DialogButton } from "../../ui/DialogButton";
import { bring } from "./reading";

/** A phone pastes only into a field. What is pasted is read at once; what is typed waits for the button. */
function PasteDialog({ onClose }: Closable) {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const read = (text = "") => {
    onClose();
    bring(text);
  };
  const onPaste = (event: ClipboardEvent) => {
    if (field.current?.value) return;
    event.preventDefault();
    read(event.clipboardData?.getData("text"));
  };
  return (
    <Dialog class="paste" title={t("import-paste")} onClose={onClose}>
      <textarea
        ref={field}
        class="field"
        rows={9}
        spellcheck={false}
        autocapitalize="off"
        aria-label={t("import-paste")}
        onPaste={onPaste}
      />
      <Button look="primary" icon="next" label={t("tutor-next")} onClick={() => read(field.current?.value)} />
    </Dialog>
  );
}

/** The ways in which a text arrives: two buttons, and a paste or a drop anywhere on the screen. */
export function Sources({ look }: { look: "plain" | "round" }) {
  const chooser = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    const take = (event: Event) => {
      if (event.target instanceof HTMLTextAreaElement && event.type === "paste") return;
      event.preventDefault();
      const data = (event as ClipboardEvent).clipboardData ?? (event as DragEvent).dataTransfer;
      // A spreadsheet copies a picture of its cells along with their text.
      const text = event.type === "paste" && data?.getData("text");
      if (data && event.type !== "dragover") bring(text || (data.files[0] ?? data.getData("text")));
    };
    const types = ["paste", "dragover", "drop"];
    for (const type of types) document.addEventListener(type, take);
    return () => {
      for (const type of types) document.removeEventListener(type, take);
    };
  }, []);

  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) bring(file);
    // Otherwise choosing the same file again would be no change.
    input.value = "";
  };
  return (
    <>
      <DialogButton
        opens={PasteDialog}
        look={look}
        icon="copy"
        label={t("import-paste")}
        data-import="paste"
      />
      <Button look={look} icon="upload" label={t("import-open")} onClick={() => chooser.current?.click()} />
      <input ref={chooser} type="file" hidden onChange={(event) => open(event.currentTarget)} />
    </>
  );
}
