/** What sets a variant's board apart, as lines for a picture too small to show more. */
import type { BoardFacts, Cage, ExtraUnit } from "../../engine/types";

/** Where the grid line before a column, or before a row, lies in the picture. */
export type Lines = [x: (column: number) => number, y: (row: number) => number];

const WINDOW_CORNERS = [10, 14, 46, 50];
const WINDOW = [0, 1, 2, 9, 10, 11, 18, 19, 20];

/** The cells to pick out in a picture of the usual diagonals and windows. */
export function picturedUnits(variant: string, size: number): ExtraUnit[] {
  const steps = [...Array(size).keys()];
  const diagonals = [steps.map((step) => step * (size + 1)), steps.map((step) => (step + 1) * (size - 1))];
  const windows = WINDOW_CORNERS.map((corner) => WINDOW.map((cell) => corner + cell));
  return variant.split("+").flatMap((part): ExtraUnit[] => {
    if (part === "x") return diagonals.map((cells) => ({ kind: "diagonal", cells }));
    return part === "windoku" ? windows.map((cells) => ({ kind: "window", cells })) : [];
  });
}

function groupOfEachCell(groups: { cells: number[] }[]): number[] {
  const groupOf: number[] = [];
  for (const [group, { cells }] of groups.entries()) for (const cell of cells) groupOf[cell] = group;
  return groupOf;
}

/** `joins` run between the cells of a cage, which makes one tile of them. `lines` mark regions and further units. */
export function outlinesOf(size: number, facts: BoardFacts, [x, y]: Lines): { joins: string; lines: string } {
  const point = (column: number, row: number) => `${x(column).toFixed(2)} ${y(row).toFixed(2)}`;
  const placeOf = (cell: number) => [cell % size, Math.floor(cell / size)];
  const between = (groupOf: number[]) => {
    let path = "";
    for (let cell = 0; cell < size * size; cell++) {
      const [column, row] = placeOf(cell);
      const from = `M${point(column, row)}L`;
      if (row > 0 && groupOf[cell] !== groupOf[cell - size]) path += from + point(column + 1, row);
      if (column > 0 && groupOf[cell] !== groupOf[cell - 1]) path += from + point(column, row + 1);
    }
    return path;
  };
  const middleOf = (cell: number) => point((cell % size) + 0.5, Math.floor(cell / size) + 0.5);
  const link = (from: number, to: number) => `M${middleOf(from)}L${middleOf(to)}`;
  const along = ({ cells }: ExtraUnit) => link(cells[0], cells[cells.length - 1]);
  const join = ({ cells }: Cage) =>
    cells.flatMap((cell) =>
      cells
        .filter((next) => next === cell + size || (next === cell + 1 && next % size > 0))
        .map((next) => link(cell, next)),
    );
  const units = facts.board ? (facts.board.extra_units ?? []) : picturedUnits(facts.variant, size);
  const ofKind = (wanted: string) => units.filter(({ kind }) => kind === wanted);
  return {
    joins: (facts.cages ?? []).flatMap(join).join(""),
    lines:
      between(facts.regions ?? []) +
      between(groupOfEachCell(ofKind("window"))) +
      ofKind("diagonal").map(along).join(""),
  };
}
