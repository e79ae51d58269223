/** The quick ways back into a game. Each draws nothing when there is no such game. */
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import type { Game } from "../../model/games/games";
import { goToGame } from "../../routing/router";
import { Button } from "../../ui/Button";
import { namesOf } from "./names";
import "./saved-game.css";

interface Props {
  game: Game | undefined;
}

function offer(game: Game, id: string) {
  const label = t(id, { ...namesOf(game.source), time: clockText(game.card.ms) });
  return { class: "saved-game", "aria-label": label, title: label, onClick: () => goToGame(game) };
}

export function ContinueButton({ game }: Props) {
  if (!game) return null;
  return (
    <Button
      look="primary"
      icon="play"
      label={t("continue")}
      data-action="continue"
      {...offer(game, "continue-label")}
    />
  );
}

export function BringBackButton({ game }: Props) {
  if (!game) return null;
  return (
    <Button
      icon="undo"
      label={t("bring-back")}
      data-action="bring-back"
      {...offer(game, "bring-back-label")}
    />
  );
}
