/** The quick ways back into a game. Each draws nothing when there is no such game. */

import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import type { Game } from "../../model/games/games";
import { goToGame } from "../../routing/router";
import { Button } from "../../ui/Button";
import { sizeText } from "../import/lines";
import { namesOf } from "./names";
import "./saved-game.css";

interface Props {
  game: Game | undefined;
  /** The size that the screen is about. A game of another size says so. */
  size?: number;
}

function offer(game: Game, id: string, sentence: string, size = game.source.size) {
  const title = t(sentence, { ...namesOf(game.source), time: clockText(game.card.ms) });
  // A spoken name must hold the words that show, which the full sentence does only without the size.
  const words =
    size === game.source.size
      ? { label: t(id), "aria-label": title }
      : { label: `${t(id)} · ${sizeText(game.source.size)}` };
  return { class: "saved-game", "data-action": id, title, ...words, onClick: () => goToGame(game) };
}

export function ContinueButton({ game, size }: Props) {
  return game ? (
    <Button look="primary" icon="play" {...offer(game, "continue", "continue-label", size)} />
  ) : null;
}

export function BringBackButton({ game, size }: Props) {
  return game ? <Button icon="undo" {...offer(game, "bring-back", "bring-back-label", size)} /> : null;
}
