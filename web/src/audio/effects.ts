/** The sound effects, all in the music's key. Good news rises and rings; bad news falls and is reedy. */
import { type Instrument, type Note, notesOf } from "./notation";

type Part = readonly [instrument: Instrument, line: string, force?: number];

interface Recipe {
  /** Seconds to a word. */
  step: number;
  /** Parts that sound together. A line with `|` has several takes, which are used in turn. */
  parts: readonly Part[];
}

export const EFFECTS = {
  right: { step: 0.07, parts: [["bell", "F5 C6 - | G5 D6 - | A5 F6 - | G5 C6 -"]] },
  wrong: { step: 0.11, parts: [["reed", "Bb3 E3 -"]] },
  hurry: { step: 0.08, parts: [["wood", "D6 . D6 . D6", 1.2]] },
  tick: { step: 0.06, parts: [["wood", "A5 | G5", 0.8]] },
  timeout: {
    step: 0.13,
    parts: [
      ["wood", "D5 A4 F4 D4"],
      ["reed", ". . . D3 - -"],
    ],
  },
  cat: { step: 0.11, parts: [["mew", "A5 - -"]] },
  joker: {
    step: 0.05,
    parts: [
      ["harp", "F4 A4 C5 D5 F5 G5 A5", 2],
      ["bell", ". . . . . . . C6 F6 D6 F6 - -", 0.7],
    ],
  },
  spy: { step: 0.1, parts: [["flute", "D5 . F5 . A5 G5 A5 - -"]] },
  life: {
    step: 0.12,
    parts: [
      ["bass", "F3 F3 . F3 F3"],
      ["keys", ". . A4 C5 F5 A5 - - -"],
    ],
  },
  curse: {
    step: 0.09,
    parts: [
      ["mew", "E5 - Bb4 - - -"],
      ["reed", ". . . . Bb3 A3 Bb3 A3 Bb3 A3 -", 0.7],
    ],
  },
  won: {
    step: 0.12,
    parts: [
      ["keys", "C5 F5 A5 C6 - A5 Bb5 - D6 - C6 - - - - -"],
      ["bell", ". . . . . . . . . . F6 - A6 - - -", 0.5],
      ["harp", "A4 - - - - - D5 - F5 - A5 - - - - -", 1.4],
      ["bass", "F3 - - - - - Bb2 - - - F3 - - - - -"],
    ],
  },
  lost: {
    step: 0.24,
    parts: [
      ["keys", "A4 G4 F4 E4 D4 - - -"],
      ["harp", "F4 - Bb3 - A3 - - -", 1.4],
      ["bass", "D3 - G2 - D3 - - -"],
    ],
  },
  stuck: { step: 0.16, parts: [["reed", "G3 . G3 -", 0.7]] },
  undo: { step: 0.06, parts: [["harp", "C5 G4 -", 1.8]] },
  redo: { step: 0.06, parts: [["harp", "D5 Bb5 -", 1.8]] },
  enter: { step: 0.06, parts: [["harp", "F5 - | G5 - | A5 - | G5 -", 1.8]] },
  erase: { step: 0.04, parts: [["wood", "G4 F4", 0.6]] },
  hint: { step: 0.09, parts: [["bell", "D6 A5 D6 G6 -", 0.5]] },
  note: { step: 0.04, parts: [["wood", "C5", 0.6]] },
  "combo-broken": { step: 0.045, parts: [["harp", "E6 C6 Bb5 G5 E5 C5 Bb4 G4 E4 -", 1.8]] },
  cleared: {
    step: 0.08,
    parts: [
      ["keys", "G5 G5 G5 C6 - G5 C6 E6 F6 - - -", 0.7],
      ["harp", "E5 E5 E5 G5 - E5 G5 Bb5 A5 - - -"],
      ["bass", "C3 - - - - - - - F3 - - -"],
    ],
  },
  gift: {
    step: 0.07,
    parts: [
      ["harp", "Bb4 D5 F5 Bb5 -", 1.8],
      ["mew", ". . . . D6 - - -", 0.8],
    ],
  },
  // It ends on the dominant, as a question: again?
  "run-over": {
    step: 0.15,
    parts: [
      ["flute", "D6 - Bb5 - G5 - D5 - - . E5 G5 C6 - - -"],
      ["harp", "Bb4 - G4 - D4 - Bb3 - - . G4 - E4 - - -", 1.4],
      ["bass", "G2 - - - - - Bb2 - - . C3 - - - - -"],
    ],
  },
  star: { step: 0.05, parts: [["bell", "E6 G6 C7 - - -", 0.8]] },
  prize: {
    step: 0.1,
    parts: [
      ["bell", "Bb5 . Bb5 F6 - D6 A6 - - -", 0.7],
      ["harp", "D5 . D5 Bb5 - F5 C6 - - -", 1.2],
    ],
  },
} satisfies Record<string, Recipe>;

/** `combo-N` is the Nth right placement in a row, from 1. */
export type Effect = keyof typeof EFFECTS | `combo-${number}`;

const LADDER = "D4 E4 F4 G4 A4 Bb4 C5 D5 E5 F5 G5 A5 Bb5 C6 D6 E6 F6 G6 A6".split(" ");
/** Each placement leaps a fourth up the scale, to a note one step above the last one's. */
const LEAP = 3;
export const TOP_COMBO = LADDER.length - LEAP;

/** Higher would sting, so a combo beyond the ladder keeps its top note and gains a sparkle. */
function comboRecipe(combo: number): Recipe {
  const rung = Math.max(1, Math.min(combo, TOP_COMBO)) - 1;
  const leap: Part[] = [
    ["bell", LADDER[rung], 0.6],
    ["bell", `. ${LADDER[rung + LEAP]} -`],
  ];
  const sparkle: Part = ["harp", ". . C6 F6 | . . D6 F6 | . . F6 C7", 1.2];
  return { step: 0.06, parts: combo > TOP_COMBO ? [...leap, sparkle] : leap };
}

export function notesOfEffect(effect: Effect, turn: number): Note[] {
  const combo = Number(effect.slice("combo-".length));
  const fixed = (EFFECTS as Partial<Record<Effect, Recipe>>)[effect];
  const { step, parts } = fixed ?? comboRecipe(combo);
  return parts.flatMap(([instrument, line, force = 1]) => {
    const takes = line.split(" | ");
    return notesOf(takes[(fixed ? turn : combo) % takes.length], instrument, step).map((note) => ({
      ...note,
      force,
    }));
  });
}
