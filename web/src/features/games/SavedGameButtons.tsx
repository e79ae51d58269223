/** The ways back into a slot's games. Each draws nothing when there is no such game. */
import type { GameInfo } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import type { Saved, Slot } from "../../model/slots";
import { outsideChanges } from "../../model/storage/store";
import { go, type Intent, visit } from "../../routing/router";
import { Button } from "../../ui/Button";
import { sizeText } from "../import/lines";
import "./saved-game.css";

interface Props {
  game: GameInfo;
  slot: Slot;
}

function offer(game: GameInfo, saved: Saved, intent: Intent) {
  const label = t(intent === "resume" ? "continue-label" : "bring-back-label", {
    game: t(saved.seed ? `game-name-${game.id}` : "import"),
    level: saved.seed ? t(`level-name-${saved.level}`) : sizeText(game.size),
    time: clockText(saved.ms),
  });
  const replace = visit.peek().route.screen === "play";
  const onClick = () => go(saved.address, { intent, replace });
  return { class: "saved-game", "aria-label": label, title: label, onClick };
}

export function ContinueButton({ game, slot }: Props) {
  outsideChanges.value;
  const saved = slot.current();
  if (saved?.status !== "playing") return null;
  return (
    <Button
      look="primary"
      icon="play"
      label={t("continue")}
      data-action="continue"
      {...offer(game, saved, "resume")}
    />
  );
}

export function BringBackButton({ game, slot }: Props) {
  outsideChanges.value;
  const saved = slot.previous();
  if (!saved) return null;
  return (
    <Button
      icon="undo"
      label={t("bring-back")}
      data-action="bring-back"
      {...offer(game, saved, "bring-back")}
    />
  );
}
