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
} satisfies Record<string, Recipe>;

export type Effect = keyof typeof EFFECTS;

export function notesOfEffect(effect: Effect, turn: number): Note[] {
  const { step, parts }: Recipe = EFFECTS[effect];
  return parts.flatMap(([instrument, line, force = 1]) => {
    const takes = line.split(" | ");
    return notesOf(takes[turn % takes.length], instrument, step).map((note) => ({ ...note, force }));
  });
}
