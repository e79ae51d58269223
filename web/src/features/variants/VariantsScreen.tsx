import { GameArt } from "../../board/GameArt";
import { VARIANT_GAMES } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { familyAddress, HOME_ADDRESS } from "../../routing/addresses";
import { goUp } from "../../routing/router";
import { Button } from "../../ui/Button";
import { useScreen } from "../../ui/useScreen";
import { familyName } from "../games/names";
import "./variants.css";

export function VariantsScreen() {
  useScreen(t("page-title", { screen: t("variants") }));
  return (
    <main class="sheet variants">
      <header class="bar">
        <Button look="round" icon="back" label={t("home")} onClick={() => goUp(HOME_ADDRESS)} />
        <div class="bar-title">
          <h1 class="gradient-text">{t("variants")}</h1>
        </div>
      </header>
      <p class="variants-about">{t("variants-about")}</p>
      <nav class="variant-cards" aria-label={t("variants")}>
        {VARIANT_GAMES.map((game) => (
          <a key={game.id} class={`variant-card pressable hue-${game.id}`} href={familyAddress(game)}>
            <GameArt game={game} />
            <b>{familyName(game)} </b>
            <span>{t(`rule-${game.variant}`)}</span>
          </a>
        ))}
      </nav>
    </main>
  );
}
