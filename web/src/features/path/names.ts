import { variantsIn } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { FAMILIES, hasLesson } from "../../model/families";
import { type Chapter, chapterOf, numberOf, type Stage } from "../../model/path";

/** The chapters that share their name with something else. So do those of a family of techniques. */
const NAMES: Record<string, string> = { notes: "notes", variants: "variants", killer: "game-name-killer" };

export const chapterName = ({ id }: Chapter) =>
  t(NAMES[id] ?? (FAMILIES.includes(id) ? `family-${id}` : `path-chapter-${id}`));

export function stageName(stage: Stage): string {
  const { id, teaches } = stage;
  if (!teaches || id === "notes") return chapterName(chapterOf(stage));
  if (teaches.kind === "variant") return t(`game-name-${variantsIn(teaches.id)[0].family}`);
  const step = id.replace("six-", "");
  return t(hasLesson(id) ? `technique-${id}` : `path-name-${step}`);
}

/** What stands under its name. */
export const stagePlace = (stage: Stage) =>
  stage.teaches ? t("path-stage", { number: numberOf(stage) }) : t("path-test");
