import { t } from "../../i18n/messages";
import { presetOf, type Source } from "../../model/games/source";
import { sizeText } from "../import/lines";

/** An imported puzzle has no level, so its size stands in. */
export function namesOf(source: Source): { game: string; level: string } {
  if (source.puzzle) return { game: t("import"), level: sizeText(source.size) };
  return { game: t(`game-name-${presetOf(source).id}`), level: t(`level-name-${source.level}`) };
}
