/** For each variant, a board with just enough filled in to show its rule. They are fixed pictures, not games. */
import { picturedUnits } from "../../board/sketch/outlines";
import { groupsIn, shapeOf } from "../../board/sketch/samples";
import { boardOf } from "../../engine/catalogue";
import type { BoardData } from "../../engine/types";

export interface Example {
  board: BoardData;
  cells: number[];
}

function filled(board: BoardData, ...groups: [cells: number[], values: string][]): Example {
  const cells = Array<number>(board.size ** 2).fill(0);
  for (const [places, values] of groups)
    for (const [index, cell] of places.entries()) cells[cell] = Number(values[index]);
  return { board, cells };
}

function withUnits(variant: string, ...values: string[]): Example {
  const extra = picturedUnits(variant, 9).map((unit, number) => ({ ...unit, number }));
  const board = { ...boardOf(9), variant, units: [...boardOf(9).units, ...extra] };
  return filled(board, ...values.map((line, unit): [number[], string] => [extra[unit].cells, line]));
}

function jigsaw(): Example {
  const regions = groupsIn(shapeOf("jigsaw", 6));
  const units = [
    ...boardOf(6).units.filter(({ kind }) => kind !== "box"),
    ...regions.map((cells, number) => ({ kind: "region" as const, number, cells })),
  ];
  const board = { ...boardOf(6), variant: "jigsaw", box_width: null, box_height: null, units };
  return filled(board, [regions[2], "123456"]);
}

function killer(): Example {
  const sums = [7, 7, 5, 6, 4, 5, 6];
  const cages = groupsIn("aabbacceddfeggfe").map((cells, cage) => ({
    cells,
    sum: sums[cage],
    combinations: [],
  }));
  return filled({ ...boardOf(4), variant: "killer", cages }, [cages[0].cells, "124"], [cages[1].cells, "34"]);
}

const MAKERS: Record<string, () => Example> = {
  x: () => withUnits("x", "123456789", "789652134"),
  windoku: () => withUnits("windoku", "123456789"),
  jigsaw,
  killer,
};

export const exampleOf = (variant: string): Example => MAKERS[variant]();
