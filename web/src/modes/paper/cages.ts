/** What a killer's cages say in play. */
import { nameIn } from "../../board/readouts";
import { cageAt } from "../../board/variants/cages";
import type { BoardData, PaperView } from "../../engine/types";
import { t } from "../../i18n/messages";
import { listOf } from "../../i18n/phrases";

/** The engine's states of a combination. */
export const [OPEN, STRUCK, EXCLUDED] = [0, 1, 2];

/** The number of the cage that holds all of these cells, or -1. */
export function cageHolding(board: BoardData, cells: number[]): number {
  const cage = cageAt(board, cells[0]);
  return cage >= 0 && cells.every((cell) => board.cages[cage].cells.includes(cell)) ? cage : -1;
}

export const addition = (view: PaperView, values: number[]) =>
  values.map((value) => nameIn(view, value)).join(" + ");

export function openCombinations(view: PaperView, board: BoardData, cage: number): string {
  const open = board.cages[cage].combinations.filter((_, index) => view.combinations[cage][index] === OPEN);
  if (open.length === 0) return t("said-no-combinations");
  return t("said-combinations", { ways: listOf(open.map((values) => addition(view, values))) });
}

export const holdsTwin = (view: PaperView, { cells }: { cells: number[] }, cell: number) =>
  cells.some((other) => other !== cell && view.cells[other] === view.cells[cell]);

/** Why a broken cage is so. */
export function breakage(view: PaperView, board: BoardData, cage: number): string {
  const { cells, sum } = board.cages[cage];
  const held = cells.map((cell) => view.cells[cell]).filter(Boolean);
  return t(new Set(held).size < held.length ? "cage-broken-repeat" : "cage-broken-sum", { sum });
}
