/** The four special cats, to look up. */

import { useSignal } from "@preact/signals";
import { t } from "../../i18n/messages";
import { CAT_IDS, Cat } from "../../ui/art/Cat";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import type { Closable } from "../../ui/DialogButton";
import "./cat-guide.css";

export function CatGuide({ onClose }: Closable) {
  return (
    <Dialog class="cat-guide" title={t("cats-title")} onClose={onClose}>
      {/* Focusable, so that keys can scroll it on a low screen. */}
      <dl tabIndex={0}>
        {CAT_IDS.map((id) => (
          <div key={id}>
            <dt>
              <Cat id={id} mood="happy" />
              {t(`cat-role-${id}`)}
            </dt>
            <dd>{t(`meet-${id}`)}</dd>
          </div>
        ))}
      </dl>
      <p>{t("cats-about")}</p>
    </Dialog>
  );
}

/** Their four faces, which open the guide. Like any dialog, it stops a game's clocks. */
export function CatsButton({ class: extra }: { class?: string }) {
  const open = useSignal(false);
  const show = (shown: boolean) => () => {
    open.value = shown;
  };
  return (
    <>
      <button
        type="button"
        class={classes("button cats-button", extra)}
        aria-label={t("cats-title")}
        data-action="cats"
        aria-haspopup="dialog"
        onClick={show(true)}
      >
        <span class="cat-faces" aria-hidden="true">
          {CAT_IDS.map((id) => (
            <span key={id}>
              <Cat id={id} />
              <small>{t(`cat-role-${id}`)}</small>
            </span>
          ))}
        </span>
        <span class="button-label">{t("cats-title")}</span>
      </button>
      {open.value && <CatGuide onClose={show(false)} />}
    </>
  );
}
