/** The one table of keys. */

export type Command = "move" | "tap" | "undo" | "hint" | "notes" | "pause" | "escape";

interface Binding {
  command: Command;
  /** Values of `KeyboardEvent.key`, letters in lower case. */
  keys: readonly string[];
  /** A letter that does the same with Ctrl or Command. */
  withControl?: string;
}

const BINDINGS: readonly Binding[] = [
  { command: "move", keys: ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End"] },
  { command: "tap", keys: ["Enter", " "] },
  { command: "undo", keys: ["u"], withControl: "z" },
  { command: "hint", keys: ["h"] },
  { command: "notes", keys: ["n"] },
  { command: "pause", keys: ["p"] },
  { command: "escape", keys: ["Escape"] },
];

/** The key's own letter on a Latin layout, and the letter at its place on any other. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^Key[A-Z]$/.test(code) ? code.slice(-1).toLowerCase() : key;
}

export function commandOf(event: KeyboardEvent): Command | undefined {
  if (event.altKey) return undefined;
  const key = keyOf(event);
  const control = event.ctrlKey || event.metaKey;
  const matches = ({ keys, withControl }: Binding) =>
    control ? key === withControl && !event.shiftKey : keys.includes(key);
  return BINDINGS.find(matches)?.command;
}

export interface TypedValue {
  value: number;
  shifted: boolean;
}

const HEX_DIGITS = "0123456789abcdef";

/** The value that a key stands for. Digits go by the physical key, so every layout and the numpad agree. */
export function typedValue(event: KeyboardEvent, size: number): TypedValue | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const [, block, digit] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  const symbol = digit ?? keyOf(event);
  const value = [...HEX_DIGITS].indexOf(symbol) + (size === HEX_DIGITS.length ? 1 : 0);
  if (value < 1 || value > size) return undefined;
  // With Num Lock on, Windows hides Shift from a numpad key and reports an arrow instead of the digit.
  const hiddenShift = block === "Numpad" && event.key !== digit && event.getModifierState("NumLock");
  return { value, shifted: event.shiftKey || hiddenShift };
}

/** Where a movement key takes the cursor. It stops at the board's edges. */
export function moved(cursor: number, key: string, size: number): number {
  const row = Math.floor(cursor / size);
  const column = cursor % size;
  const targets: Record<string, [number, number]> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, size - 1],
  };
  const target = targets[key];
  return target?.every((line) => line >= 0 && line < size) ? target[0] * size + target[1] : cursor;
}
