/** The quick ways back into a game. Each draws nothing when there is no such game. */

import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import type { Game } from "../../model/games/games";
import type { Source } from "../../model/games/source";
import { goToGame } from "../../routing/router";
import { Button } from "../../ui/Button";
import { differences, namesOf } from "./names";
import "./saved-game.css";

interface Props {
  game: Game | undefined;
  /** The size and the rules that the screen is about. A game of others says so. */
  among?: Pick<Source, "size" | "rules">;
}

function offer(game: Game, id: string, sentence: string, among: Props["among"] = game.source) {
  const title = t(sentence, { ...namesOf(game.source), time: clockText(game.card.ms) });
  const more = differences(game.source, among);
  // A spoken name must hold the words that show, which the full sentence does only without those.
  const words =
    more.length === 0 ? { label: t(id), "aria-label": title } : { label: [t(id), ...more].join(" · ") };
  return { class: "saved-game", "data-action": id, title, ...words, onClick: () => goToGame(game) };
}

export function ContinueButton({ game, among }: Props) {
  return game ? (
    <Button look="primary" icon="play" {...offer(game, "continue", "continue-label", among)} />
  ) : null;
}

export function BringBackButton({ game, among }: Props) {
  return game ? <Button icon="undo" {...offer(game, "bring-back", "bring-back-label", among)} /> : null;
}
