/**
 * Tables of keys drive both input and the help screen. These are the keys of every game; a mode adds its own.
 * The letters A to F are values on a 16×16 board, so a command that takes one gives way there.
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
    box: ["X", "Shift+X"],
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
export function commandOf<Table extends Keys>(
  event: KeyboardEvent,
  keys: Table,
  { exactly = false } = {},
): keyof Table | undefined {
  if (event.altKey || isInField(event)) return undefined;
  const key = keyOf(event);
  const chord = event.shiftKey ? `Shift+${key}` : key;
  const given = (pressed: string) => Object.keys(keys).find((command) => keys[command]?.includes(pressed));
  if (event.ctrlKey || event.metaKey) return given(`Control+${chord}`);
  return given(chord) ?? (exactly ? undefined : given(key));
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

export interface TypedSymbol {
  /** From 0 to 15, for the keys 0 to 9 and A to F. */
  numeral: number;
  shifted: boolean;
  control: boolean;
}

/** Digits go by the physical key, so every layout and the numpad agree. */
export function typedSymbol(event: KeyboardEvent): TypedSymbol | undefined {
  if (event.altKey || isInField(event)) return undefined;
  const [, block, digit] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  const numeral = [...HEX_DIGITS].indexOf(digit ?? keyOf(event));
  if (numeral < 0) return undefined;
  // With Num Lock on, Windows hides Shift from a numpad key and reports an arrow instead of the digit.
  const hiddenShift = block === "Numpad" && event.key !== digit && event.getModifierState("NumLock");
  return { numeral, shifted: event.shiftKey || hiddenShift, control: event.ctrlKey || event.metaKey };
}

export function valueOfNumeral(numeral: number, size: number): number | undefined {
  const value = numeral + (size === HEX_DIGITS.length ? 1 : 0);
  return value >= 1 && value <= size ? value : undefined;
}

/** The value that a key stands for. */
export function typedValue(event: KeyboardEvent, size: number): TypedValue | undefined {
  const typed = typedSymbol(event);
  if (!typed || typed.control) return undefined;
  const value = valueOfNumeral(typed.numeral, size);
  return value ? { value, shifted: typed.shifted } : undefined;
}
