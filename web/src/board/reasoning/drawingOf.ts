/** What of a step is drawn. The engine gives the evidence; this only chooses how much of it to show. */

import type { BoardData, CellValue, Explanation, Told } from "../../engine/types";
import { classes } from "../../ui/classes";
import { unitsAt } from "../places";
import { type Drawing, type Mark, named } from "./drawing";
import { litCase, litLine } from "./spotlight";
import { isWalked, walked } from "./walk";

export type Reveal = "none" | "look" | "all";

const NOTHING = { areas: [], cages: [], rings: [], marks: [], links: [], rays: [], shut: [] };

function byRole<Item>(evidence: Record<string, Item[]>): [string, Item][] {
  return Object.entries(evidence).flatMap(([role, items]) =>
    items.map((item): [string, Item] => [role, item]),
  );
}

/** An argument about what is left over takes a role's units together. */
const isAboutEdge = ({ cells }: Told) => Boolean(cells.inside ?? cells.outside);

function areasOf(board: BoardData, step: Told, units: Told["units"]): Drawing["areas"] {
  const cellsOf = (unit: number) => board.units[unit].cells;
  if (!isAboutEdge(step)) return byRole(units).map(([role, unit]) => [role, cellsOf(unit)]);
  return Object.entries(units).map(([role, all]) => [role, all.flatMap(cellsOf).sort((a, b) => a - b)]);
}

const cagesOf = (board: BoardData, { cages = [] }: Told) => cages.map((cage) => board.cages[cage].cells);

/** Just what the first sentence names, so that the picture gives no more away than the words. */
function whereToLook(board: BoardData, { position, step }: Explanation): Drawing {
  const units = named(step.look, "unit", "units", "in_unit");
  const cells = named(step.look, "cell", "cells");
  const values = named(step.look, "value", "values");
  const areas = areasOf(board, step, units.length > 0 ? { base: units } : {});
  const cages = step.look.id === "look-cage" ? cagesOf(board, step) : [];
  const washed = new Set([...areas.flatMap(([, area]) => area), ...cages.flat()]);
  return {
    ...NOTHING,
    areas,
    cages,
    rings: cages.length > 0 ? [] : cells.map((cell) => ["pattern", cell]),
    classOf: (cell) =>
      classes(washed.has(cell) && "washed", values.includes(position.cells[cell] ?? 0) && "alike"),
  };
}

export function ringAround(cell: number): Drawing {
  return { ...NOTHING, rings: [["mistake", cell]], classOf: () => "" };
}

function marksOf({ position, step }: Explanation, washed: Set<number>, cages: number[][]): Mark[] {
  const marks = new Map<string, Mark>();
  const add = ([cell, value]: CellValue, ...roles: string[]) => {
    const key = `${cell} ${value}`;
    marks.set(key, { cell, value, roles: [...(marks.get(key)?.roles ?? []), ...roles] });
  };
  // Without a chain nothing is supposed, so what is false on the way to a placement is simply ruled out.
  const direct = step.links.length === 0 && step.place.length > 0;
  for (const [role, candidate] of byRole(step.candidates))
    add(candidate, direct && role === "off" ? "struck" : role);
  for (const [, from, to] of step.links) for (const end of [from, to]) add(end, "linked");
  // A group is about one value, so its cells' other candidates would only crowd its band.
  const grouped = (step.groups ?? []).flat().map(([cell, value]) => `${cell} ${value}`);
  const arguing = [...marks].filter(([key]) => !grouped.includes(key)).map(([, { cell }]) => cell);
  for (const candidate of step.remove) add(candidate, "struck");

  if (cages.length > 0 || isAboutEdge(step)) {
    // A sum, or a match, rests on all the candidates of its cells. A lone cell's follows by arithmetic.
    const summed = isAboutEdge(step) ? Object.values(step.cells).flat() : cages.flat();
    const open = summed.filter((cell) => !position.cells[cell]);
    if (open.length > 1 || step.remove.length > 0)
      for (const cell of open) for (const value of position.candidates[cell]) add([cell, value]);
  } else if (marks.size > 0) {
    // An argument about one value needs only that value's places. Any other needs its cells in full.
    const values = new Set([...step.values, ...[...marks.values()].map(({ value }) => value)]);
    const involved = new Set([...Object.values(step.cells).flat(), ...arguing]);
    position.candidates.forEach((candidates, cell) => {
      for (const value of candidates) {
        const inUnit = washed.has(cell) && step.values.includes(value);
        const onChain = step.links.length > 0 && values.has(value);
        if (inUnit || (values.size === 1 ? onChain : involved.has(cell))) add([cell, value]);
      }
    });
  }
  for (const candidate of step.place) add(candidate, "answer");
  return [...marks.values()];
}

/** Blockers of the value that is placed look along their lines into the step's units. */
function sightOf(board: BoardData, { position, step }: Explanation, open: number[]) {
  const rays: Drawing["rays"] = [];
  const shut = new Set<number>();
  for (const blocker of step.cells.blocker ?? []) {
    if (position.cells[blocker] !== step.place[0]?.[1]) continue;
    const mates = board.cages.find(({ cells }) => cells.includes(blocker))?.cells ?? [];
    for (const cell of open) if (mates.includes(cell)) shut.add(cell);
    for (const { kind, cells } of unitsAt(board, blocker)) {
      const seen = open.filter((cell) => cells.includes(cell));
      for (const cell of seen) shut.add(cell);
      if (kind !== "row" && kind !== "column" && kind !== "diagonal") continue;
      for (const end of new Set([Math.min(blocker, ...seen), Math.max(blocker, ...seen)])) {
        if (end !== blocker) rays.push([blocker, end]);
      }
    }
  }
  return { rays, shut: [...shut] };
}

function wholeStep(board: BoardData, explanation: Explanation): Drawing {
  const { position, step } = explanation;
  const areas = areasOf(board, step, step.units);
  const cages = cagesOf(board, step);
  const caged = cages.flat();
  const washed = new Set([...areas.flatMap(([, cells]) => cells), ...caged]);
  const marks = marksOf(explanation, washed, cages);
  const marked = new Set(marks.map(({ cell }) => cell));
  const answers = step.place.map(([cell]) => cell);
  const rings = byRole(step.cells).filter(
    ([role, cell]) => !answers.includes(cell) && !(role === "pattern" && caged.includes(cell)),
  );
  for (const cell of answers) rings.push(["answer", cell]);
  const open = [...washed].filter((cell) => !position.cells[cell] && !marked.has(cell));
  const sight = sightOf(board, explanation, open);
  const ringed = new Set(rings.map(([, cell]) => cell));
  const classOf = (cell: number) =>
    classes("unnoted", ringed.has(cell) ? "ringed" : washed.has(cell) ? "washed" : "aside");
  const { links, groups } = step;
  return { areas, cages, overlaid: isAboutEdge(step), rings, marks, links, groups, ...sight, classOf };
}

export function drawingOf(board: BoardData, explanation: Explanation, reveal: Reveal): Drawing | null {
  if (reveal === "none") return null;
  if (reveal === "look") return whereToLook(board, explanation);
  if (isWalked(explanation.step)) return walked(board, explanation, litLine.value);
  const lit = litCase.value;
  return wholeStep(board, lit?.of === explanation.step ? { ...explanation, step: lit.told } : explanation);
}
