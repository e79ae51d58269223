import type { GameInfo, LevelInfo } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { bestTime, records } from "../../model/records";
import { settings } from "../../model/settings";
import { modeOf } from "../../modes/registry";
import { Icon } from "../../ui/art/Icon";
import { Fullness } from "./Fullness";
import "./level-card.css";

interface Props {
  game: GameInfo;
  info: LevelInfo;
  /** Its place among the game's levels, from 1. */
  rank: number;
  onPick(): void;
}

export function LevelCard({ game, info, rank, onPick }: Props) {
  const { relaxed } = settings.value;
  const best = bestTime(records.value, game.id, info.level, relaxed);
  const isKiller = game.variant === "killer";
  const facts = modeOf(game).levelFacts(info, relaxed);
  if (isKiller) facts.push(["notes", t(info.clues > 0 ? "level-givens-some" : "level-givens-none")]);
  const ladder = isKiller ? game.variant : game.rules;
  return (
    <button type="button" class="level-card pressable" data-level={info.level} onClick={onPick}>
      <span class="level-head">
        <b>{t(`level-name-${info.level}`)} </b>
        <span class="paws">
          {Array.from({ length: rank }, (_, paw) => (
            <Icon key={paw} name="paw" />
          ))}
        </span>
        {best !== null && (
          <span class="level-best">
            {t(relaxed ? "best-time-relaxed" : "best-time", { time: clockText(best) })}{" "}
          </span>
        )}
      </span>
      <span class="level-feel">{t(`level-feel-${ladder}-${info.level}`)} </span>
      <span class="level-facts">
        {facts.map(([icon, fact]) => (
          <span key={fact}>
            <Icon name={icon} />
            {fact}{" "}
          </span>
        ))}
      </span>
      <Fullness game={game} clues={info.clues} rank={rank} />
    </button>
  );
}
