/** What the eye takes from the board at a glance, in sentences. It tells nothing that is not drawn. */

import type { BoardData, CellValue, UnitData, View } from "../engine/types";
import { t } from "../i18n/messages";
import { listOf, sentence } from "../i18n/phrases";
import { spokenPlace, unitsAt } from "./places";
import { symbolName, symbolsOf } from "./symbols";
import { isWalled } from "./walls";

export const nameIn = (view: View, value: number) => symbolName(symbolsOf(view), value);

export const placesOf = (view: View, cells: number[]) =>
  cells.map((cell) => t("said-place", spokenPlace(view, cell)));

type Readable = "row" | "column" | "box";

/** The row, the column or the walled unit in which the cursor stands. */
function unitAt(board: BoardData, kind: Readable, cursor: number): number[] {
  const isWanted = (unit: UnitData) => (kind === "box" ? isWalled(unit) : unit.kind === kind);
  return unitsAt(board, cursor).find(isWanted)?.cells ?? [];
}

export function unitReadout(
  view: View,
  board: BoardData,
  unit: Readable,
  cursor: number,
  wrong: readonly number[],
): string[] {
  const cells = unitAt(board, unit, cursor);
  const content = (cell: number) => {
    if (!view.cells[cell]) return t("said-item-empty");
    const symbol = nameIn(view, view.cells[cell]);
    return wrong.includes(cell) ? t("said-item-wrong", { symbol }) : symbol;
  };
  const missing = Array.from({ length: board.size }, (_, index) => index + 1)
    .filter((value) => cells.every((cell) => view.cells[cell] !== value))
    .map((value) => nameIn(view, value));
  const said = [
    t(`said-${unit}`, { ...spokenPlace(board, cells[0] ?? 0), cells: listOf(cells.map(content)) }),
  ];
  return missing.length > 0 ? [...said, t("said-missing", { symbols: listOf(missing) })] : said;
}

export function whereReadout(view: View, value: number | undefined): string[] {
  if (!value) return [t("said-where-what")];
  const cells = [...view.cells.keys()].filter((cell) => view.cells[cell] === value);
  return [t("said-where", { symbol: nameIn(view, value), cells: cells.length }), ...placesOf(view, cells)];
}

/** Only the cells that are news. */
export function spyReadout(view: View, shown: CellValue[]): string[] {
  const peeked = shown.filter(([cell]) => !view.cells[cell]);
  return [
    t("said-spy", { cells: peeked.length }),
    ...peeked.map(([cell, value]) =>
      sentence("cell-filled", { ...spokenPlace(view, cell), symbol: nameIn(view, value) }),
    ),
  ];
}
