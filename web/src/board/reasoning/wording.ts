/** The engine's lines in words: values by their symbols' names, cells and units as a player counts them. */

import type { BoardData, Line, LineArg, Told } from "../../engine/types";
import { t } from "../../i18n/messages";
import { listOf, sentence } from "../../i18n/phrases";
import { spokenPlace } from "../places";
import { type Symbols, symbolName } from "../symbols";

const IN_A_SENTENCE = { and: true };

function argText(arg: LineArg, board: BoardData, symbols: Symbols, spoken: boolean): string | number {
  const cellText = (cell: number) => t(spoken ? "cell-spoken" : "cell-name", spokenPlace(board, cell));
  const valueText = (value: number) => symbolName(symbols, value);
  const unitText = (unit: number, form = "unit") => {
    const { kind, number } = board.units[unit];
    return t(`${form}-${kind}`, { number: number + 1 });
  };
  if (typeof arg !== "object") return arg;
  if ("cell" in arg) return cellText(arg.cell);
  if ("cells" in arg) return listOf(arg.cells.map(cellText), IN_A_SENTENCE);
  if ("value" in arg) return valueText(arg.value);
  if ("values" in arg) return listOf(arg.values.map(valueText), IN_A_SENTENCE);
  if ("units" in arg)
    return listOf(
      arg.units.map((unit) => unitText(unit)),
      IN_A_SENTENCE,
    );
  return "unit" in arg ? unitText(arg.unit) : unitText(arg.in_unit, "in-unit");
}

/** `spoken` says “row 4, column 5” where the eye gets “r4c5”. */
export function lineText({ id, args }: Line, board: BoardData, symbols: Symbols, spoken = false): string {
  const worded = Object.entries(args).map(([name, arg]) => [name, argText(arg, board, symbols, spoken)]);
  const text = t(id, Object.fromEntries(worded));
  // A sentence may start with the name of a colour or a unit, but a cell's short name keeps its case.
  return text.replace(/^\p{Ll}(?!\d)/u, (first) => first.toLocaleUpperCase(document.documentElement.lang));
}

/** A whole step for a screen reader: the technique's name, then its lines. */
export function spokenStep(step: Told, board: BoardData, symbols: Symbols): string[] {
  const lines = step.lines.map((line) => lineText(line, board, symbols, true));
  return [sentence(`technique-${step.technique}`), ...lines];
}
