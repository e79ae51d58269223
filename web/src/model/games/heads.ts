/** What a picture may read from the head of a save without asking the engine. */
import type { BoardDefinition, BoardFacts, Cage, ExtraUnit } from "../../engine/types";
import { parsed } from "../storage/checked";
import { isCount, isText, listOf, optional, shaped } from "../storage/shapes";

const isCells = listOf(isCount);
const isUnit = shaped<ExtraUnit>({ kind: isText, cells: isCells });
export const hasBoard = shaped<BoardFacts>({
  variant: isText,
  regions: optional(isCells),
  cages: optional(listOf(shaped<Cage>({ cells: isCells, sum: isCount }))),
  board: optional(shaped<Pick<BoardDefinition, "extra_units">>({ extra_units: optional(listOf(isUnit)) })),
});

/** A head ends where the log begins. A damaged one gives a bare board, and is found out when the game opens. */
export function boardIn(head: string, variant: string | undefined): BoardFacts {
  const fields = variant && parsed(`${head}]}`);
  return hasBoard(fields) ? fields : { variant: "classic" };
}
