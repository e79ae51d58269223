/** The washes that a variant's cells wear for good, as classes. */
import type { BoardData, UnitData } from "../../engine/types";
import { classes } from "../../ui/classes";

export const isShaded = ({ kind }: UnitData) => kind === "diagonal" || kind === "window";

/** The cages, or else the regions. None where a wash already means a diagonal or a window. */
export function tintable({ cages, units }: BoardData): number[][] {
  if (units.some(isShaded)) return [];
  const groups = cages.length > 0 ? cages : units.filter(({ kind }) => kind === "region");
  return groups.map(({ cells }) => cells);
}

/** Each cell's tint. On a map some group always has at most five neighbours, so if it chooses last, six tints do. */
function tintsOf(board: BoardData): number[] {
  const { size } = board;
  const groups = tintable(board);
  const groupOf: number[] = [];
  for (const [group, cells] of groups.entries()) for (const cell of cells) groupOf[cell] = group;
  const beside = (cell: number) => [
    cell - size,
    cell + size,
    cell % size > 0 ? cell - 1 : cell,
    cell % size < size - 1 ? cell + 1 : cell,
  ];
  const touching = groups.map((cells) => [...new Set(cells.flatMap(beside).map((cell) => groupOf[cell]))]);

  const waiting = new Set(groups.keys());
  const rivals = (group: number) => touching[group].filter((other) => waiting.has(other)).length;
  const order: number[] = [];
  while (waiting.size > 0) {
    const easiest = [...waiting].reduce((one, other) => (rivals(other) < rivals(one) ? other : one));
    waiting.delete(easiest);
    order.unshift(easiest);
  }
  const tints = groups.map(() => 0);
  for (const group of order) {
    const taken = touching[group].map((other) => tints[other]);
    while (taken.includes(tints[group])) tints[group]++;
  }
  return groupOf.map((group) => tints[group]);
}

export function shadingOf(board: BoardData): string[] {
  const tints = tintsOf(board);
  const shaded = board.units.filter(isShaded);
  return Array.from({ length: board.size ** 2 }, (_, cell) => {
    const kinds = shaded.filter(({ cells }) => cells.includes(cell)).map(({ kind }) => `in-${kind}`);
    return classes(...new Set(kinds), tints[cell] > 0 && `tint-${tints[cell]}`);
  });
}
