import { GameArt } from "../../board/GameArt";
import { variantsIn } from "../../engine/catalogue";
import { FAMILIES } from "../../model/families";
import { CHAPTERS, type Chapter } from "../../model/path";
import { Cat, type CatId } from "../../ui/art/Cat";
import { Icon } from "../../ui/art/Icon";
import { Emblem as FamilyEmblem } from "../learn/Emblem";

const HUES = ["kids", "jigsaw", "diagonal", "classic", "windoku", "colours", "hex", "sudoku"];
const CATS: Record<string, CatId> = { "first-cats": "joker", crossings: "spy", six: "frog" };

/** A chapter on another board has that board's colour. */
export function hueOf(chapter: Chapter): string {
  const [variant] = variantsIn(chapter.test.variant);
  return `hue-${variant?.family ?? HUES[CHAPTERS.indexOf(chapter) % HUES.length]}`;
}

export function Emblem({ chapter: { id, test } }: { chapter: Chapter }) {
  const [variant] = variantsIn(test.variant);
  if (variant) return <GameArt game={variant} />;
  if (FAMILIES.includes(id)) return <FamilyEmblem family={id} hue="" />;
  return (
    <span class="chapter-emblem">
      {CATS[id] ? <Cat id={CATS[id]} /> : <Icon name={id === "notes" ? "notes" : "grid"} />}
    </span>
  );
}
