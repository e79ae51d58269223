import { t } from "../../i18n/messages";

/** A fixed shuffle of the cells, so that a harder level's picture is an easier one's with cells taken away. */
function scattered(count: number): number[] {
  const weight = (cell: number) => (Math.sin(cell + 1) * 10_000 + 10_000) % 1;
  return Array.from({ length: count }, (_, cell) => cell).sort((one, other) => weight(one) - weight(other));
}

/** A picture of a board with so many clues. It is no real puzzle. */
export function Fullness({ size, clues }: { size: number; clues: number }) {
  const box = Math.sqrt(size);
  const gutter = size / 45;
  const at = (line: number) => (line + Math.floor(line / box) * gutter).toFixed(2);
  const squares = (cells: number[]) =>
    cells.map((cell) => `M${at(cell % size)} ${at(Math.floor(cell / size))}h.86v.86h-.86z`).join("");
  const cells = scattered(size * size);
  const side = size + (box - 1) * gutter - 0.14;
  return (
    <svg class="fullness" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={t("level-clues", { clues })}>
      <path class="clue" d={squares(cells.slice(0, clues))} />
      <path class="empty" d={squares(cells.slice(clues))} />
    </svg>
  );
}
