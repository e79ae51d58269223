/** "Windowsill": a slow waltz in F major. A bar is six eighth notes. */
import type { Instrument } from "./notation";

/** At rest, and at full tension. */
export const BEATS_A_MINUTE = { calm: 80, tense: 168 };

/** What joins the waltz from each tension on. 0 to 3 are the chord's tones, from the bass. */
export const DRIVE: readonly { from: number; instrument: Instrument; line: string; force: number }[] = [
  { from: 0.15, instrument: "wood", line: "3 . 2 . 2 .", force: 0.45 },
  { from: 0.4, instrument: "bass", line: ". . 0 . 0 .", force: 0.9 },
  { from: 0.65, instrument: "bass", line: ". 0 . 0 . 0", force: 0.9 },
  { from: 0.85, instrument: "reed", line: ". 1 . 2 . 3", force: 0.3 },
];

/** The bass, then three close voices, which move by a third at most from one chord to the next. */
export const CHORDS = {
  F: "F2 A3 C4 F4",
  "F/A": "A2 A3 C4 F4",
  "F/C": "C3 A3 C4 F4",
  Gm7: "G2 Bb3 D4 F4",
  Am7: "A2 G3 C4 E4",
  Bbmaj7: "Bb2 A3 D4 F4",
  C: "C3 G3 C4 E4",
  C7: "C3 Bb3 C4 E4",
  C9sus: "C3 Bb3 D4 F4",
  Dm7: "D3 A3 C4 F4",
};

export type Bar = readonly [chord: keyof typeof CHORDS, melody: string];

/** The tune, left open on the dominant. */
const QUESTION: Bar[] = [
  ["F", "C5 - - A4 G4 A4"],
  ["Am7", "C5 - E5 - - -"],
  ["Bbmaj7", "D5 - - F5 D5 C5"],
  ["F/A", "C5 - A4 - - ."],
  ["Gm7", "Bb4 - - A4 G4 A4"],
  ["Dm7", "F4 - A4 - D5 -"],
  ["Bbmaj7", "D5 - - C5 A4 F4"],
  ["C", "G4 - - - - ."],
];

/** The same start, which now climbs and then comes home. */
const ANSWER: Bar[] = [
  ["F", "C5 - - A4 G4 A4"],
  ["Am7", "C5 - E5 - - C5"],
  ["Bbmaj7", "D5 - - F5 D5 C5"],
  ["F/A", "A4 - C5 - - ."],
  ["Gm7", "D5 - - C5 Bb4 D5"],
  ["Dm7", "F5 - - E5 D5 A4"],
  ["C9sus", "Bb4 - A4 - G4 -"],
  ["F", "F4 - - - - ."],
];

/** From the relative minor: three runs upward, each with a sigh, the last over a rising bass. */
const BRIDGE: Bar[] = [
  ["Dm7", ". A4 D5 E5 F5 -"],
  ["Am7", "E5 - - - C5 -"],
  ["Bbmaj7", ". F4 A4 C5 D5 -"],
  ["F/A", "C5 - - - A4 -"],
  ["Gm7", ". G4 Bb4 D5 F5 -"],
  ["Am7", "G5 - - E5 C5 E5"],
  ["Bbmaj7", "F5 - - - D5 -"],
  ["C", "E5 - - - D5 -"],
];

/** The tune reaches its highest note, and closes. */
const RETURN: Bar[] = [
  ["F", "C5 - - A4 G4 A4"],
  ["Am7", "C5 - E5 - G5 -"],
  ["Bbmaj7", "F5 - - D5 F5 G5"],
  ["F/A", "A5 - F5 - C5 -"],
  ["Gm7", "D5 - - Bb4 A4 G4"],
  ["F/C", "A4 - C5 - F5 -"],
  ["C7", "E5 - - C5 A4 G4"],
  ["F", "F4 - - - - -"],
];

/** Room to think: a few far notes. */
const INTERLUDE: Bar[] = [
  ["Bbmaj7", ". . F5 - A5 -"],
  ["F/A", "C6 - - - - -"],
  ["Gm7", ". . . . . ."],
  ["Dm7", ". . A5 - F5 -"],
  ["Bbmaj7", "D5 - - - - -"],
  ["F/A", ". . . . . ."],
  ["Gm7", ". . D5 - F5 -"],
  ["C9sus", "G5 - - - - -"],
];

/** What the harp does with a chord: 1 to 3 are its voices, from the lowest. */
export const FIGURES = {
  still: ". . . . . .",
  rocking: ". . 2 - 3 -",
  rising: ". 1 2 3 - -",
  flowing: ". 1 2 3 2 1",
  falling: ". . 3 2 1 -",
};

export interface Section {
  bars: readonly Bar[];
  lead: Instrument;
  figure: keyof typeof FIGURES;
  force: number;
  /** Only the melody's long notes, as if half remembered. */
  outline?: boolean;
  /** A second voice, a third to a sixth under the long notes. */
  duet?: Instrument;
}

export const FORM: readonly Section[] = [
  // Plainly, on the keys.
  { bars: QUESTION, lead: "keys", figure: "rocking", force: 0.9 },
  { bars: ANSWER, lead: "keys", figure: "rising", force: 0.95 },
  { bars: BRIDGE, lead: "flute", figure: "rocking", force: 0.95 },
  { bars: RETURN, lead: "keys", figure: "flowing", force: 1 },
  { bars: INTERLUDE, lead: "bell", figure: "still", force: 0.8 },
  // Sung by the flute, with company.
  { bars: QUESTION, lead: "flute", figure: "rising", force: 0.9 },
  { bars: ANSWER, lead: "flute", figure: "flowing", force: 0.95, duet: "keys" },
  { bars: BRIDGE, lead: "keys", figure: "falling", force: 1, duet: "flute" },
  { bars: RETURN, lead: "flute", figure: "flowing", force: 1, duet: "keys" },
  { bars: INTERLUDE, lead: "keys", figure: "rocking", force: 0.75 },
  // From far away, so that the ear rests before the tune is back.
  { bars: QUESTION, lead: "bell", figure: "falling", force: 0.8, outline: true },
  { bars: BRIDGE, lead: "bell", figure: "flowing", force: 0.8, outline: true },
  { bars: ANSWER, lead: "keys", figure: "still", force: 0.85, duet: "harp" },
  { bars: INTERLUDE, lead: "bell", figure: "rising", force: 0.75 },
];
