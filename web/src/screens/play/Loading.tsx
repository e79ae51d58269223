import type { ReadonlySignal } from "@preact/signals";
import { t } from "../../i18n/messages";
import { go } from "../../routing/router";
import { Button } from "../../ui/Button";
import { Logo } from "../../ui/Logo";

export function Loading({ back, progress }: { back: string; progress: ReadonlySignal<number> }) {
  return (
    <div class="interlude loading">
      <Logo />
      <h1>{t("loading")}</h1>
      <div
        class="meter"
        role="progressbar"
        aria-label={t("loading")}
        aria-valuenow={Math.round(progress.value * 100)}
      >
        <span style={`transform:scaleX(${progress.value})`} />
      </div>
      <Button label={t("cancel")} onClick={() => go(back)} />
    </div>
  );
}
