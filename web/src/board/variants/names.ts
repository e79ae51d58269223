/** What a variant draws around a cell, in words. */
import type { BoardData, Cage, UnitData } from "../../engine/types";
import { t } from "../../i18n/messages";
import { unitsAt } from "../places";
import { cageAt } from "./cages";
import { isShaded } from "./shading";

export const cageName = ({ cells, sum }: Cage) => t("cage-name", { count: cells.length, sum });

export const unitName = ({ kind, number }: UnitData) => t(`unit-${kind}`, { number: number + 1 });

/** Adds a cell's cage, region, diagonals and window to its label. Its row and column already tell its box. */
export function withSurroundings(label: string, board: BoardData, cell: number): string {
  if (board.variant === "classic") return label;
  const cage = board.cages[cageAt(board, cell)];
  const units = unitsAt(board, cell).filter((unit) => unit.kind === "region" || isShaded(unit));
  const places = [...(cage ? [cageName(cage)] : []), ...units.map(unitName)];
  return places.reduce((text, place) => t("cell-placed-in", { cell: text, place }), label);
}
