/** Marks that leave the notes on show, since the player is still looking for the answer. */
import type { Drawing } from "../../board/reasoning/drawing";
import type { BoardData, Miss, Told } from "../../engine/types";
import { classes } from "../../ui/classes";

export function drawingOfMarks(board: BoardData, { cells, units, cages }: Miss): Drawing {
  const areas: Drawing["areas"] = Object.entries(units).flatMap(([role, all]) =>
    all.map((unit): [string, number[]] => [role, board.units[unit].cells]),
  );
  const rings = Object.entries(cells).flatMap(([role, all]) =>
    all.map((cell): [string, number] => [role, cell]),
  );
  const caged = cages.map((cage) => board.cages[cage].cells);
  const washed = new Set([...areas.flatMap(([, area]) => area), ...caged.flat()]);
  const classOf = (cell: number) => classes(washed.has(cell) && "washed");
  return { areas, cages: caged, rings, marks: [], links: [], rays: [], shut: [], classOf };
}

export const hasMarks = ({ cells, units, cages }: Miss) =>
  [...Object.values(cells), ...Object.values(units), cages].some((some) => some.length > 0);

export function withRings(drawing: Drawing, cells: number[]): Drawing {
  const ringed = new Set([...drawing.rings.map(([, cell]) => cell), ...cells]);
  return { ...drawing, rings: [...ringed].map((cell) => ["pattern", cell]) };
}

/** The cells that a step argues from, without those that it changes. */
export function patternOf({ cells, links, place, remove }: Told): number[] {
  const changed = [...place, ...remove].map(([cell]) => cell);
  const used = [...Object.values(cells).flat(), ...links.flatMap(([, [from], [to]]) => [from, to])];
  return [...new Set(used)].filter((cell) => !changed.includes(cell)).sort((a, b) => a - b);
}
