/** An argument among cages is too dense to draw at once, so the board shows it as it stands at one line. */
import type { BoardData, CellValue, Explanation, Line, Told } from "../../engine/types";
import { type Drawing, type Mark, named } from "./drawing";

export const isWalked = (step: Told) => step.lines[0]?.shows !== undefined;

/** The lines that hold at a line, that one last. A case's own summary does not hold within it. */
function linesUpTo(told: Told, line: Line): Line[] | null {
  for (const [at, said] of told.lines.entries()) {
    const inner = said.case === undefined ? undefined : told.cases?.[said.case];
    const rest = said === line ? [line] : inner && linesUpTo(inner, line);
    if (rest) return [...told.lines.slice(0, at), ...rest];
  }
  return null;
}

const cellsOf = (line: Line) => named(line, "cell", "cells");

const candidatesOf = (lines: Line[], role: Line["shows"]) =>
  lines
    .filter(({ shows }) => shows === role)
    .flatMap((line) =>
      cellsOf(line).flatMap((cell) =>
        named(line, "value", "values").map((value): CellValue => [cell, value]),
      ),
    );

/** Whether a line only says what follows from the one before. */
const follows = (line: Line) =>
  line.case === undefined && (line.shows === "off" || Object.keys(line.args).length === 0);

export function walked(board: BoardData, { position, step }: Explanation, line: Line | null): Drawing {
  const lines = (line && linesUpTo(step, line)) ?? step.lines.slice(0, 1);
  const [before, now] = [lines.slice(0, -1), lines.slice(-1)];
  const reason = lines.filter((said) => !follows(said)).pop() ?? lines[0];
  const gone = new Set(candidatesOf(before, "off").map(String));
  const ruledOut = candidatesOf(now, "off");
  const [assumed] = step.remove;

  const marks = new Map<string, Mark>();
  const add = ([cell, value]: CellValue, ...roles: string[]) =>
    marks.set(`${cell},${value}`, { cell, value, roles });
  const shown = new Set([...cellsOf(reason), ...cellsOf(now[0])]);
  for (const cell of shown)
    for (const value of position.candidates[cell]) if (!gone.has(`${cell},${value}`)) add([cell, value]);
  for (const candidate of candidatesOf(lines, "on")) add(candidate, "on");
  for (const candidate of ruledOut) add(candidate, "off");
  add(assumed, "assumed", "on");

  const units = named(reason, "units", "in_unit").flatMap((unit) => board.units[unit].cells);
  const areas: Drawing["areas"] = units.length > 0 ? [["base", units.sort((a, b) => a - b)]] : [];
  const isSum = reason.shows === "sum";
  const cages = isSum && areas.length === 0 ? [cellsOf(reason)] : [];
  const rings: Drawing["rings"] =
    isSum && areas.length > 0
      ? cellsOf(reason).map((cell) => [units.includes(cell) ? "inside" : "outside", cell])
      : [];
  const [from] = candidatesOf([reason], "on");
  const links: Drawing["links"] = ruledOut.flatMap((to) =>
    from && from[0] !== to[0] ? [["weak", from, to]] : [],
  );
  const washed = new Set([...units, ...shown]);
  const classOf = (cell: number) => `unnoted ${washed.has(cell) ? "washed" : "aside"}`;
  return { areas, cages, rings, marks: [...marks.values()], links, rays: [], shut: [], classOf };
}
