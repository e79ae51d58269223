/** Entering clues. The cursor moves on after each, so a puzzle is typed as it is read. */
import { typedValue } from "../../../ui/input/keys";
import { changeDraft, draft } from "../draft";
import { withValue } from "../lines";
import { advance, cursor, sayCell, sheet, type Tool } from "../sheet";

const BLANK_CODES = /^(Digit0|Numpad0|NumpadDecimal)$/;

function put(value: number): void {
  changeDraft({ line: withValue(draft.peek(), cursor.peek(), value) });
  sayCell();
}

export function enterClue(value: number): void {
  put(value);
  advance();
}

export const clueTool: Tool = {
  tap(cell) {
    cursor.value = cell;
  },
  /** On an empty cell it takes back the clue before, as in a line of text. */
  erase() {
    if (!sheet.peek().cells[cursor.peek()]) cursor.value = Math.max(0, cursor.peek() - 1);
    put(0);
  },
  remove: () => put(0),
  type(event) {
    const typed = typedValue(event, sheet.peek().size);
    if (!typed && event.key !== " " && event.key !== "." && !BLANK_CODES.test(event.code)) return false;
    enterClue(typed?.value ?? 0);
    return true;
  },
};
