/** The classes and properties that lay a board out, live or not. */
import type { Shape } from "../engine/types";
import { classes } from "../ui/classes";

export function boardStyle({ size, box_width, box_height }: Shape): string {
  return `--size:${size};--boxes:${size / box_width};--box-columns:${box_width};--box-rows:${box_height}`;
}

export function rowClass({ box_height }: Shape, row: number): string {
  return classes("board-row", row % box_height === 0 && "band-start");
}

export function boxEdges({ box_width, box_height }: Shape, row: number, column: number): string {
  return classes(
    row % box_height === 0 && "top",
    row % box_height === box_height - 1 && "bottom",
    column % box_width === 0 && "left",
    column % box_width === box_width - 1 && "right",
  );
}
