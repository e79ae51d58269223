import { GameArt } from "../../board/GameArt";
import { GAMES, type GameInfo } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { Slot } from "../../model/slots";
import { pickerAddress } from "../../routing/addresses";
import { Logo } from "../../ui/Logo";
import { useScreen } from "../../ui/useScreen";
import { ContinueButton } from "../games/SavedGameButtons";
import { importedSlot } from "../import/address";
import { LanguageButtons } from "../settings/LanguageButtons";
import { SettingsButton } from "../settings/SettingsButton";
import { EnterCodeButton } from "../share/EnterCode";
import { sharedSlot } from "../share/links";
import { StatsButton } from "../stats/StatsButton";
import { AboutButton } from "./About";
import { MoreCards } from "./MoreCards";
import "./home.css";

/** The game's own slot, unless only a shared or an imported game is waiting. */
function unfinishedSlot(game: GameInfo): Slot {
  const slots = [game.id, sharedSlot(game), importedSlot(game)].map((name) => new Slot(name));
  return slots.find((slot) => slot.current()?.status === "playing") ?? new Slot(game.id);
}

export function HomeScreen() {
  useScreen(t("app-name"));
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
            <ContinueButton game={game} slot={unfinishedSlot(game)} />
          </div>
        ))}
      </nav>
      <MoreCards />
      <LanguageButtons />
    </main>
  );
}
