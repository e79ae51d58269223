import { familyOf, type GameInfo, variantsIn } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { presetOf, type Source } from "../../model/games/source";
import { stageOf } from "../../model/path";
import { sizeText } from "../import/lines";
import { stageName, stagePlace } from "../path/names";

type Choice = Pick<GameInfo, "size" | "rules">;

export const familyName = (game: GameInfo): string => t(`game-name-${game.family}`);

export const variantNames = (variant: string | undefined): string[] => variantsIn(variant).map(familyName);

/** What tells one game of a family from another. */
export function differences(game: Choice, from: Choice): string[] {
  return [
    ...(game.size === from.size ? [] : [sizeText(game.size)]),
    ...(game.rules === from.rules ? [] : [t(`rules-name-${game.rules}`)]),
  ];
}

/** A further game goes by its family's name and by what sets it apart: “Jigsaw 6×6 · Dealt”. */
export function gameName(game: GameInfo): string {
  const main = familyOf(game).find(({ id }) => id === game.family) ?? game;
  const [name, more] = [familyName(game), differences(game, main).join(" · ")];
  return more ? name + (game.size === main.size ? " · " : " ") + more : name;
}

/** `family` is for where the board shows its own size. An imported puzzle has no level, so its size stands in. */
export function namesOf(source: Source): { game: string; family: string; level: string } {
  if (source.run) {
    const game = t("runs-title");
    return { game, family: game, level: t("run-level") };
  }
  const stage = stageOf(source.stage);
  if (stage)
    return { game: `${t("path")} · ${stageName(stage)}`, family: stageName(stage), level: stagePlace(stage) };
  if (source.lesson) {
    const technique = t(`technique-${source.lesson}`);
    return { game: technique, family: technique, level: t("learn-practice") };
  }
  if (source.puzzle) {
    const variants = variantNames(source.variant).join(" + ");
    const game = variants ? `${t("import")} · ${variants}` : t("import");
    return { game, family: variants || t("import"), level: sizeText(source.size) };
  }
  const game = presetOf(source);
  return { game: gameName(game), family: familyName(game), level: t(`level-name-${source.level}`) };
}

/** The class that colours a kept game. An imported variant takes the hue of its board. */
export const hueOf = (source: Source) => `hue-${(variantsIn(source.variant)[0] ?? presetOf(source)).family}`;
