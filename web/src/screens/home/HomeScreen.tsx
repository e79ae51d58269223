import { GAMES } from "../../catalogue";
import { t } from "../../i18n/messages";
import { pickerAddress } from "../../routing/addresses";
import { Logo } from "../../ui/Logo";
import { About } from "./About";
import { GameArt } from "./GameArt";
import "./home.css";

export function HomeScreen() {
  return (
    <main class="sheet home">
      <header class="masthead">
        <Logo />
        <div>
          <h1 class="gradient-text">{t("app-name")}</h1>
          <p>{t("tagline")}</p>
        </div>
      </header>
      <nav class="game-cards" aria-label={t("games-label")}>
        {GAMES.map((game) => (
          <a key={game.id} class={`game-card pressable hue-${game.id}`} href={pickerAddress(game)}>
            <GameArt game={game} />
            <span class="card-text">
              <b>{t(`game-name-${game.id}`)}</b>
              <span>{t(`game-blurb-${game.id}`)}</span>
            </span>
          </a>
        ))}
      </nav>
      <About />
    </main>
  );
}
