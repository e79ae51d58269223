/** What the eye takes from the board at a glance, in sentences. It tells nothing that is not drawn. */

import type { BoardData, CellValue, UnitData, View } from "../engine/types";
import { t } from "../i18n/messages";
import { listOf, sentence } from "../i18n/phrases";
import { spokenPlace, unitsAt } from "./places";
import { symbolName, symbolsOf } from "./symbols";
import { cageAt, sumLeft } from "./variants/cages";
import { cageName, unitName } from "./variants/names";
import { isShaded } from "./variants/shading";
import { isWalled } from "./walls";

export const nameIn = (view: View, value: number) => symbolName(symbolsOf(view), value);

export const placesOf = (view: View, cells: number[]) =>
  cells.map((cell) => t("said-place", spokenPlace(view, cell)));

type Readable = "row" | "column" | "box";

/** A row or a column, or all else that a cell is in: its cage, its box or region, its diagonals and window. */
export function unitReadout(
  view: View,
  board: BoardData,
  wanted: Readable,
  cursor: number,
  wrong: readonly number[],
): string[] {
  const content = (cell: number) => {
    if (!view.cells[cell]) return t("said-item-empty");
    const symbol = nameIn(view, view.cells[cell]);
    return wrong.includes(cell) ? t("said-item-wrong", { symbol }) : symbol;
  };
  const read = (unit: UnitData) => {
    const cells = listOf(unit.cells.map(content));
    const missing = Array.from({ length: board.size }, (_, index) => index + 1)
      .filter((value) => unit.cells.every((cell) => view.cells[cell] !== value))
      .map((value) => nameIn(view, value));
    const said = isShaded(unit)
      ? t("said-group", { name: unitName(unit), cells })
      : t(`said-${unit.kind}`, { ...spokenPlace(board, unit.cells[0]), cells });
    return missing.length > 0 ? [said, t("said-missing", { symbols: listOf(missing) })] : [said];
  };
  const isWanted = (unit: UnitData) =>
    wanted === "box" ? isWalled(unit) || isShaded(unit) : unit.kind === wanted;
  const units = unitsAt(board, cursor).filter(isWanted).flatMap(read);
  const cage = wanted === "box" && board.cages[cageAt(board, cursor)];
  if (!cage) return units;
  return [
    t("said-group", { name: cageName(cage), cells: listOf(cage.cells.map(content)) }),
    ...placesOf(view, cage.cells),
    t("said-cage-left", { rest: sumLeft(cage, view.cells) }),
    ...units,
  ];
}

/** Why a note does not show. A variant has more reasons than a row, a column and a box. */
export const ruledOut = (view: View, value: number) =>
  t(view.variant === "classic" ? "remark-ruled-out" : "remark-ruled-out-variant", {
    symbol: nameIn(view, value),
  });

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
