import type { GameInfo } from "../../engine/catalogue";
import { t } from "../../i18n/messages";

/** A fixed shuffle of the cells, so that a harder level's picture is an easier one's with cells taken away. */
function scattered(count: number, isSymmetric: boolean): number[] {
  const twinOf = (cell: number) => (isSymmetric ? Math.min(cell, count - 1 - cell) : cell);
  const weight = (cell: number) => (Math.sin(twinOf(cell) + 1) * 10_000 + 10_000) % 1;
  return Array.from({ length: count }, (_, cell) => cell).sort((one, other) => weight(one) - weight(other));
}

/** A picture of a board with so many clues. It is no real puzzle. */
export function Fullness({
  game: { rules, size, box_width, box_height },
  clues,
}: {
  game: GameInfo;
  clues: number;
}) {
  const isSymmetric = rules === "paper";
  const gutter = size / 45;
  const at = (line: number, box: number) => line + Math.floor(line / box) * gutter;
  const corner = (cell: number) =>
    `${at(cell % size, box_width).toFixed(2)} ${at(Math.floor(cell / size), box_height).toFixed(2)}`;
  const squares = (cells: number[]) => cells.map((cell) => `M${corner(cell)}h.86v.86h-.86z`).join("");
  const cells = scattered(size * size, isSymmetric);
  const [width, height] = [box_width, box_height].map((box) => at(size - 1, box) + 0.86);
  return (
    <svg
      class="fullness"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      // Symmetry leaves the number of clues open, so there the picture is only an impression.
      aria-hidden={isSymmetric}
      aria-label={t("level-clues", { clues })}
    >
      <path class="clue" d={squares(cells.slice(0, clues))} />
      <path class="empty" d={squares(cells.slice(clues))} />
    </svg>
  );
}
