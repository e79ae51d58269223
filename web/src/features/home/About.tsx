import { t } from "../../i18n/messages";
import { part } from "../../model/parts";
import { Dialog } from "../../ui/Dialog";
import { type Closable, DialogButton } from "../../ui/DialogButton";

const HARD_WRAP = /(\S)\n(?=[\w"(])/g;

function About({ onClose }: Closable) {
  return (
    <Dialog title={t("app-name")} onClose={onClose}>
      <p>{t("about-credit")}</p>
      <p>{t("about-privacy")}</p>
      <details>
        <summary>{t("about-licences")}</summary>
        <pre class="notices" lang="en">
          {part("licences")?.replace(HARD_WRAP, "$1 ")}
        </pre>
      </details>
    </Dialog>
  );
}

export function AboutButton() {
  return <DialogButton opens={About} look="round" icon="info" label={t("about")} data-action="about" />;
}
