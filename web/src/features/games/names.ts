import type { GameInfo } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { presetOf, type Source } from "../../model/games/source";
import { sizeText } from "../import/lines";

export const familyName = (game: GameInfo): string => t(`game-name-${game.family}`);

/** A further size goes by its family's name and its own size. */
export function gameName(game: GameInfo): string {
  return game.id === game.family ? familyName(game) : `${familyName(game)} ${sizeText(game.size)}`;
}

/** `family` is for where the board shows its own size. An imported puzzle has no level, so its size stands in. */
export function namesOf(source: Source): { game: string; family: string; level: string } {
  if (source.puzzle) return { game: t("import"), family: t("import"), level: sizeText(source.size) };
  const game = presetOf(source);
  return { game: gameName(game), family: familyName(game), level: t(`level-name-${source.level}`) };
}
