/** Entering clues. The cursor moves on after each, so a puzzle is typed as it is read. */
import { computed, signal } from "@preact/signals";
import { labelOf } from "../../board/Cell";
import { placeOf } from "../../board/places";
import { type Symbols, symbolsOfSize } from "../../board/symbols";
import { boardOf } from "../../engine/catalogue";
import type { BoardData } from "../../engine/types";
import { announce } from "../../ui/announcer";
import { commandOf, pressOf, typedValue, UNDO_KEYS } from "../../ui/input/keys";
import { moved } from "../../ui/input/moves";
import { changeDraft, draft, undoDraft } from "./draft";
import { sizeOf, valuesOf, withValue } from "./lines";

export interface Sheet {
  board: BoardData;
  symbols: Symbols;
  cells: number[];
}

export const sheet = computed<Sheet>(() => {
  const board = boardOf(sizeOf(draft.value));
  return { board, symbols: symbolsOfSize(board.size), cells: valuesOf(draft.value) };
});

const BLANK_CODES = /^(Digit0|Numpad0|NumpadDecimal)$/;

export const cursor = signal(0);

export function cellLabel({ board, symbols, cells }: Sheet, cell: number): string {
  const content = { value: cells[cell] ?? 0, given: false, fault: undefined, notes: [] };
  return labelOf({ ...placeOf(board, cell), symbols, ...content });
}

function put(value: number): void {
  changeDraft(withValue(draft.peek(), cursor.peek(), value));
  announce(`${cellLabel(sheet.peek(), cursor.peek())}.`);
}

export function enter(value: number): void {
  put(value);
  cursor.value = Math.min(cursor.peek() + 1, draft.peek().length - 1);
}

/** On an empty cell it takes back the clue before, as in a line of text. */
export function erase(): void {
  if (!sheet.peek().cells[cursor.peek()]) cursor.value = Math.max(0, cursor.peek() - 1);
  put(0);
}

/** False for a key that means nothing here. */
export function obey(event: KeyboardEvent): boolean {
  const { key, code, target } = event;
  const { board, cells } = sheet.peek();
  const typed = typedValue(event, board.size);
  const press = pressOf(event);
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
  // Space belongs to whichever button has the focus.
  const isBlank =
    key === " " ? !(target as Element).matches("button") : key === "." || BLANK_CODES.test(code);
  if (typed) enter(typed.value);
  else if (commandOf(event, { undo: UNDO_KEYS })) undoDraft();
  else if (isPlain && isBlank) enter(0);
  else if (press?.group === "move")
    cursor.value = moved({ size: board.size, cells }, cursor.peek(), press.command, press.key);
  else if (isPlain && key === "Backspace") erase();
  else if (isPlain && key === "Delete") put(0);
  else return false;
  return true;
}
