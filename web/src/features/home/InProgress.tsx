import { t } from "../../i18n/messages";
import type { Game } from "../../model/games/games";
import { goToGame } from "../../routing/router";
import { Icon } from "../../ui/art/Icon";
import { standing } from "../games/GameRow";
import { hueOf, namesOf } from "../games/names";
import { Thumbnail } from "../games/Thumbnail";
import "./now.css";

export function InProgress({ game }: { game: Game }) {
  const { source } = game;
  const names = namesOf(source);
  const [, progress] = standing(game);
  return (
    <button
      type="button"
      class={`in-progress pressable ${hueOf(source)}`}
      data-action="continue"
      onClick={() => goToGame(game)}
    >
      <Thumbnail game={game} />
      <span class="in-progress-words">
        <b>{t("continue")} </b>
        <span>
          {[source.variant ? names.family : names.game, source.daily ? t("daily") : names.level].join(
            " · ",
          )}{" "}
        </span>
        <small>{progress}</small>
      </span>
      <span class="in-progress-go">
        <Icon name="play" />
      </span>
    </button>
  );
}
