/** The one table of keys. */

export type Command = "move" | "tap" | "hint" | "pause" | "escape";

interface Binding {
  command: Command;
  /** Values of `KeyboardEvent.key`, letters in lower case. */
  keys: readonly string[];
}

const BINDINGS: readonly Binding[] = [
  { command: "move", keys: ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End"] },
  { command: "tap", keys: ["Enter", " "] },
  { command: "hint", keys: ["h"] },
  { command: "pause", keys: ["p"] },
  { command: "escape", keys: ["Escape"] },
];

/** The key's own letter on a Latin layout, and the letter at its place on any other. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^Key[A-Z]$/.test(code) ? code.slice(-1).toLowerCase() : key;
}

export function commandOf(event: KeyboardEvent): Command | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const key = keyOf(event);
  return BINDINGS.find(({ keys }) => keys.includes(key))?.command;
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
