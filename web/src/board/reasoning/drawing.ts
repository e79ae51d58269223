/** What is drawn over a board. */
import type { CellValue, Line, Told } from "../../engine/types";

/** A candidate on show. One without a role is there for context. */
export interface Mark {
  cell: number;
  value: number;
  roles: string[];
}

export interface Drawing {
  /** Each is a unit, or several that count as one. */
  areas: [role: string, cells: number[]][];
  cages: number[][];
  /** Cages or regions lie all over the base area, where two washes would make mud. */
  overlaid?: boolean;
  rings: [role: string, cell: number][];
  marks: Mark[];
  links: Told["links"];
  /** Candidates that count as one end of a link, which names them by their first. */
  groups?: CellValue[][];
  /** From a blocker to the furthest cell that it rules out. */
  rays: [from: number, to: number][];
  /** Empty cells that a blocker shuts. */
  shut: number[];
  /** The classes that a board gives a cell under this drawing. */
  classOf(cell: number): string;
}

/** The numbers that a line has among its arguments of these kinds. */
export function named({ args }: Line, ...kinds: string[]): number[] {
  const fields = Object.values(args).flatMap((arg) => Object.entries<number | number[]>(Object(arg)));
  return fields.flatMap(([kind, found]) => (kinds.includes(kind) ? found : []));
}
