import { GameArt } from "../../board/GameArt";
import { LEADING, MAIN_GAMES, VARIANT_GAMES } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { familyAddress, VARIANTS_ADDRESS } from "../../routing/addresses";
import { classes } from "../../ui/classes";
import { familyName } from "../games/names";
import "./game-cards.css";

export function GameCards() {
  return (
    <nav class="game-cards" aria-label={t("games-label")}>
      {MAIN_GAMES.map((game) => (
        <a
          key={game.id}
          class={classes(`game-card pressable hue-${game.id}`, LEADING.includes(game.id) && "leading")}
          href={familyAddress(game)}
        >
          <GameArt game={game} />
          <b>{familyName(game)}</b>
          <span class="blurb">{t(`game-blurb-${game.id}`)}</span>
        </a>
      ))}
      <a class="game-card pressable" href={VARIANTS_ADDRESS}>
        <span class="game-art mosaic">
          {VARIANT_GAMES.map((game) => (
            <i key={game.id} class={`hue-${game.id}`}>
              <GameArt game={game} />
            </i>
          ))}
        </span>
        <b>{t("variants")}</b>
        <span class="blurb">{t("variants-blurb")}</span>
      </a>
    </nav>
  );
}
