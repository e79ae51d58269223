import type { View } from "../../engine/types";
import type { Command } from "./keys";

function nextEmpty(cells: readonly number[], from: number, direction: 1 | -1): number {
  for (let steps = 1; steps < cells.length; steps++) {
    const cell = (from + steps * direction + cells.length) % cells.length;
    if (cells[cell] === 0) return cell;
  }
  return from;
}

/** Where a movement key takes the cursor. Arrows stop at the edges; the search for an empty cell goes round. */
export function moved(
  { size, cells }: Pick<View, "size" | "cells">,
  cursor: number,
  command: Command<"move">,
  key: string,
): number {
  const row = Math.floor(cursor / size);
  const column = cursor % size;
  const within = (line: number) => Math.max(0, Math.min(size - 1, line));
  const along = (less: string, more: string) => Number(key === more) - Number(key === less);
  switch (command) {
    case "step":
      return (
        within(row + along("ArrowUp", "ArrowDown")) * size + within(column + along("ArrowLeft", "ArrowRight"))
      );
    case "row-ends":
      return row * size + (key === "Home" ? 0 : size - 1);
    case "column-ends":
      return (key === "PageUp" ? 0 : size - 1) * size + column;
    case "corners":
      return key === "Home" ? 0 : cells.length - 1;
    case "next-empty":
      return nextEmpty(cells, cursor, 1);
    case "previous-empty":
      return nextEmpty(cells, cursor, -1);
  }
}
