import type { ReadonlySignal } from "@preact/signals";
import type { GameInfo } from "../../catalogue";
import { t } from "../../i18n/messages";
import { pickerAddress } from "../../routing/addresses";
import { go } from "../../routing/router";
import { Button } from "../../ui/Button";
import { Logo } from "../../ui/Logo";

export function Loading({ game, progress }: { game: GameInfo; progress: ReadonlySignal<number> }) {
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
      <Button label={t("cancel")} onClick={() => go(pickerAddress(game))} />
    </div>
  );
}
