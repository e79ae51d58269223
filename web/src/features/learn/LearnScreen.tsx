import { t } from "../../i18n/messages";
import { FAMILIES } from "../../model/families";
import { HOME_ADDRESS, learnAddress } from "../../routing/addresses";
import { goUp } from "../../routing/router";
import { Button } from "../../ui/Button";
import { useScreen } from "../../ui/useScreen";
import { Emblem } from "./Emblem";
import "./learn.css";

const HUES = ["kids", "classic", "hex", "colours"];

export function LearnScreen() {
  useScreen(t("page-title", { screen: t("learn") }));
  return (
    <main class="sheet learn">
      <header class="bar">
        <Button look="round" icon="back" label={t("home")} onClick={() => goUp(HOME_ADDRESS)} />
        <div class="bar-title">
          <h1 class="gradient-text">{t("learn")}</h1>
        </div>
      </header>
      <p class="learn-intro">{t("learn-intro")}</p>
      <nav class="lesson-cards" aria-label={t("learn-all")}>
        {FAMILIES.map((family, index) => (
          <a
            key={family}
            class={`lesson-card pressable hue-${HUES[index % HUES.length]}`}
            href={learnAddress(family)}
          >
            <Emblem family={family} />
            <b>{t(`family-${family}`)}</b>
          </a>
        ))}
      </nav>
    </main>
  );
}
