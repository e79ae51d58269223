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

const labelOf = (id: string, { source }: Game, size = source.size) =>
  size === source.size ? t(id) : `${t(id)} · ${sizeText(source.size)}`;

function offer(game: Game, id: string) {
  const label = t(id, { ...namesOf(game.source), time: clockText(game.card.ms) });
  return { class: "saved-game", "aria-label": label, title: label, onClick: () => goToGame(game) };
}

export function ContinueButton({ game, size }: Props) {
  if (!game) return null;
  return (
    <Button
      look="primary"
      icon="play"
      label={labelOf("continue", game, size)}
      data-action="continue"
      {...offer(game, "continue-label")}
    />
  );
}

export function BringBackButton({ game, size }: Props) {
  if (!game) return null;
  return (
    <Button
      icon="undo"
      label={labelOf("bring-back", game, size)}
      data-action="bring-back"
      {...offer(game, "bring-back-label")}
    />
  );
}
