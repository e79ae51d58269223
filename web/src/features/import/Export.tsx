/** A variant, as other programs and a printer take it. */

import { useSignal } from "@preact/signals";
import type { CluesArgs } from "../../engine/types";
import { t, words } from "../../i18n/messages";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";
import type { Closable } from "../../ui/DialogButton";
import { useAnswer } from "../../ui/study/useAnswer";
import { SheetsButton } from "../sheets/SheetsButton";

const FORMS = ["solo", "fpuzzles"] as const;

/** It is written before the press, since Safari copies only during one. */
function Written({ asked, form }: { asked: CluesArgs; form: (typeof FORMS)[number] }) {
  const { result: text, problem } = useAnswer("write", { ...asked, form });
  const copied = useSignal<boolean | null>(null);
  const name = t(`import-form-${form}`);
  const copy = async () => {
    copied.value = await copyText(text ?? "");
    announce(t(copied.value ? "share-copied" : "copy-failed"));
  };
  return (
    <fieldset data-form={form}>
      <legend>{name}</legend>
      {problem ? (
        <p class="field-help">{words(problem)}</p>
      ) : (
        <div>
          <input
            class="field"
            readOnly
            value={text ?? ""}
            aria-label={name}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <Button
            look="round"
            icon={copied.value ? "check" : "copy"}
            label={t(copied.value ? "share-copied" : "share-copy")}
            disabled={!text}
            onClick={copy}
          />
        </div>
      )}
      {copied.value === false && <p class="field-problem">{t("copy-failed")}</p>}
    </fieldset>
  );
}

export function Export({ asked, onClose }: { asked: CluesArgs } & Closable) {
  return (
    <Dialog class="export" title={t("import-export")} onClose={onClose}>
      {FORMS.map((form) => (
        <Written key={form} asked={asked} form={form} />
      ))}
      <Button icon="print" label={t("print")} onClick={() => print()} />
      <SheetsButton />
    </Dialog>
  );
}
