import notices from "virtual:notices";
import { useSignal } from "@preact/signals";
import { t } from "../../i18n/messages";
import { Dialog } from "../../ui/Dialog";

export function About() {
  const open = useSignal(false);
  const toggle = () => {
    open.value = !open.value;
  };
  return (
    <>
      <button type="button" class="about-link" data-action="about" onClick={toggle}>
        {t("about")}
      </button>
      {open.value && (
        <Dialog title={t("app-name")} onClose={toggle}>
          <p>{t("about-credit")}</p>
          <p>{t("about-privacy")}</p>
          <details>
            <summary>{t("about-licences")}</summary>
            <pre class="notices" lang="en">
              {notices}
            </pre>
          </details>
        </Dialog>
      )}
    </>
  );
}
