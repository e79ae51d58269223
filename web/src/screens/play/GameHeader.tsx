import { Icon } from "../../art/Icon";
import type { Session } from "../../game/session";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { Button } from "../../ui/Button";
import { MuteButtons } from "../../ui/MuteButtons";
import { SettingsButton } from "../settings/SettingsButton";
import { backToPicker, gameIn } from "./leaving";

export function GameHeader({ session }: { session: Session }) {
  const view = session.view.value;
  const paused = session.holds.value.includes("pause");
  const time = clockText(view.elapsed_ms);
  return (
    <header class="bar">
      <Button look="round" icon="back" label={t("back-to-levels")} onClick={() => backToPicker(view)} />
      <div class="bar-title">
        <h1 class="gradient-text">{t(`game-name-${gameIn(view).id}`)}</h1>
        <p>
          <span>{t(`level-name-${view.level}`)}</span>
          {view.relaxed && <span>{t("relaxed")}</span>}
          <span class="elapsed" role="timer" aria-label={t("elapsed-label", { time })}>
            {time}
          </span>
          {view.rules === "free" && view.coached && (
            <span class="coached-mark" title={t("coached")}>
              <Icon name="coach" />
              <span class="spoken-only">{t("coached")}</span>
            </span>
          )}
        </p>
      </div>
      <MuteButtons />
      <Button
        look="round"
        icon={paused ? "play" : "pause"}
        label={t(paused ? "resume" : "pause")}
        data-action="pause"
        disabled={view.status !== "playing"}
        onClick={() => session.hold("pause", !paused)}
      />
      <SettingsButton />
    </header>
  );
}
