/**
 * Tables of keys drive both input and the help screen. These are the keys of every game; a mode adds its own.
 * The letters A to F are values on a 16×16 board, so no command may take them.
 */

/** For each command, the chords that give it. */
export type Keys = Record<string, readonly string[]>;

export const UNDO_KEYS = ["U", "Control+Z"];

export const KEYS = {
  move: {
    step: ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"],
    "row-ends": ["Home", "End"],
    "column-ends": ["PageUp", "PageDown"],
    corners: ["Control+Home", "Control+End"],
    "next-empty": ["J"],
    "previous-empty": ["Shift+J"],
  },
  play: {
    tap: ["Enter", " "],
    pause: ["P"],
    escape: ["Escape"],
    // Where the question mark shares a key with a digit, that key makes a note.
    help: ["?", "F1"],
  },
  read: {
    row: ["R"],
    column: ["L"],
    box: ["X"],
    where: ["W"],
    status: ["S"],
  },
} as const;

export type Group = keyof typeof KEYS;
export type Command<In extends Group> = keyof (typeof KEYS)[In];
export type Press = { [In in Group]: { group: In; command: Command<In>; key: string } }[Group];

/** The key's own letter on a Latin layout, and the letter at its place on any other. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z?]$/i.test(key)) return key.toUpperCase();
  return /^Key[A-Z]$/.test(code) ? code.slice(-1) : key;
}

/** What a key asks for. Command counts as Control, and a field keeps the keys that are typed into it. */
export function commandOf<Table extends Keys>(event: KeyboardEvent, keys: Table): keyof Table | undefined {
  if (event.altKey || isInField(event)) return undefined;
  const key = keyOf(event);
  const chord = event.shiftKey ? `Shift+${key}` : key;
  const given = (pressed: string) => Object.keys(keys).find((command) => keys[command]?.includes(pressed));
  return event.ctrlKey || event.metaKey ? given(`Control+${chord}`) : (given(chord) ?? given(key));
}

/** What a key asks for in any game. */
export function pressOf(event: KeyboardEvent): Press | undefined {
  for (const [group, keys] of Object.entries<Keys>(KEYS)) {
    const command = commandOf(event, keys);
    if (command) return { group, command, key: keyOf(event) } as Press;
  }
  return undefined;
}

function isInField({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("input, textarea, select");
}

export interface TypedValue {
  value: number;
  shifted: boolean;
}

const HEX_DIGITS = "0123456789ABCDEF";

/** The value that a key stands for. Digits go by the physical key, so every layout and the numpad agree. */
export function typedValue(event: KeyboardEvent, size: number): TypedValue | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey || isInField(event)) return undefined;
  const [, block, digit] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  const symbol = digit ?? keyOf(event);
  const value = [...HEX_DIGITS].indexOf(symbol) + (size === HEX_DIGITS.length ? 1 : 0);
  if (value < 1 || value > size) return undefined;
  // With Num Lock on, Windows hides Shift from a numpad key and reports an arrow instead of the digit.
  const hiddenShift = block === "Numpad" && event.key !== digit && event.getModifierState("NumLock");
  return { value, shifted: event.shiftKey || hiddenShift };
}
