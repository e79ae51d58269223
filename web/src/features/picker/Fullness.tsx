import { Sketch } from "../../board/sketch/Sketch";
import { sampleBoard } from "../../board/sketch/samples";
import type { GameInfo } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { classes } from "../../ui/classes";

/** A fixed shuffle of the cells, so that a harder level's picture is an easier one's with cells taken away. */
function scattered(count: number, isSymmetric: boolean): number[] {
  const twinOf = (cell: number) => (isSymmetric ? Math.min(cell, count - 1 - cell) : cell);
  const weight = (cell: number) => (Math.sin(twinOf(cell) + 1) * 10_000 + 10_000) % 1;
  return Array.from({ length: count }, (_, cell) => cell).sort((one, other) => weight(one) - weight(other));
}

/** A picture of a board with so many clues. It is no real puzzle. */
export function Fullness({ game, clues, rank }: { game: GameInfo; clues: number; rank: number }) {
  const { rules, size, variant } = game;
  const isClassic = variant === "classic";
  const given = new Set(scattered(size * size, isClassic && rules === "paper").slice(0, clues));
  // Elsewhere the number of clues is only a bound, and the picture an impression.
  const isExact = isClassic && rules !== "paper";
  return (
    <Sketch
      class={classes("fullness", !isClassic && "outlined")}
      shape={game}
      facts={sampleBoard(variant, size, rank - 1)}
      lookOf={(cell) => (given.has(cell) ? "clue" : "empty")}
      label={isExact ? t("level-clues", { clues }) : undefined}
    />
  );
}
