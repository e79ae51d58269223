/** The draft as it is shown, and the cursor on it. */
import { computed, signal } from "@preact/signals";
import { labelOf } from "../../board/Cell";
import { placeOf } from "../../board/places";
import { type Symbols, symbolsOfSize } from "../../board/symbols";
import { t } from "../../i18n/messages";
import { announce } from "../../ui/announcer";
import { draft, drawing } from "./draft";
import { type Drawing, has, UNPAINTED } from "./drawing";
import { valuesOf } from "./lines";

export interface Sheet extends Drawing {
  symbols: Symbols;
  cells: number[];
}

export const sheet = computed<Sheet>(() => {
  const drawn = drawing.value;
  return { ...drawn, symbols: symbolsOfSize(drawn.size), cells: valuesOf(draft.value) };
});

export const cursor = signal(0);

export function advance(): void {
  cursor.value = Math.min(cursor.peek() + 1, draft.peek().length - 1);
}

/** How one layer of the draft is entered. */
export interface Tool {
  /** A tap on a cell, or Space. */
  tap(cell: number): void;
  /** A drag, or Shift with an arrow, goes from one cell to another. */
  drag?(from: number, to: number, isFirst: boolean): void;
  /** Backspace, and the pad's key. */
  erase(): void;
  /** Delete. */
  remove(): void;
  /** False for a key that is not this tool's own. */
  type(event: KeyboardEvent): boolean;
}

export function cellLabel(shown: Sheet, cell: number): string {
  const value = shown.cells[cell] ?? 0;
  const notes = (!value && shown.frame?.marks?.[cell]) || [];
  const content = { value, given: false, fault: undefined, notes };
  const parts = [labelOf({ ...placeOf(shown, cell), symbols: shown.symbols, ...content })];
  if (has(shown, "jigsaw")) {
    const region = shown.regions[cell];
    parts.push(region === UNPAINTED ? t("import-no-region") : t("unit-region", { number: region + 1 }));
  }
  if (has(shown, "killer")) {
    const cage = shown.cages.find(({ cells }) => cells.includes(cell));
    const facts = cage && { count: cage.cells.length, sum: cage.sum };
    parts.push(facts ? t(facts.sum ? "cage-name" : "import-cage-open", facts) : t("import-no-cage"));
  }
  return parts.join(", ");
}

export function sayCell(cell = cursor.peek()): void {
  announce(`${cellLabel(sheet.peek(), cell)}.`);
}
