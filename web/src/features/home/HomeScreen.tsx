import { useLayoutEffect } from "preact/hooks";
import { GameArt } from "../../board/GameArt";
import { GAMES } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { gameToContinue } from "../../model/games/games";
import { pickerAddress } from "../../routing/addresses";
import { Logo } from "../../ui/Logo";
import { useScreen } from "../../ui/useScreen";
import { useSafetyAdvice } from "../backup/safety";
import { warmUpRows } from "../games/GameRow";
import { ContinueButton } from "../games/SavedGameButtons";
import { LanguageButtons } from "../settings/LanguageButtons";
import { SettingsButton } from "../settings/SettingsButton";
import { EnterCodeButton } from "../share/EnterCode";
import { StatsButton } from "../stats/StatsButton";
import { AboutButton } from "./About";
import { MoreCards } from "./MoreCards";
import "./home.css";

export function HomeScreen() {
  useScreen(t("app-name"));
  useSafetyAdvice();
  useLayoutEffect(warmUpRows, []);
  return (
    <main class="sheet home">
      <div class="bar home-bar">
        <EnterCodeButton />
        <AboutButton />
        <StatsButton />
        <SettingsButton />
      </div>
      <header class="masthead">
        <Logo />
        <div>
          <h1 class="gradient-text">{t("app-name")}</h1>
          <p>{t("tagline")}</p>
        </div>
      </header>
      <nav class="game-cards" aria-label={t("games-label")}>
        {GAMES.map((game) => (
          <div key={game.id} class="game-entry">
            <a class={`game-card pressable hue-${game.id}`} href={pickerAddress(game)}>
              <GameArt game={game} />
              <b>{t(`game-name-${game.id}`)}</b>
              <span class="blurb">{t(`game-blurb-${game.id}`)}</span>
            </a>
            <ContinueButton game={gameToContinue(game.id, `shared:${game.id}`, `imported:${game.id}`)} />
          </div>
        ))}
      </nav>
      <MoreCards />
      <LanguageButtons />
    </main>
  );
}
