/** What each instrument sounds like. A theme picks a voice with `--voice`. */
import type { Instrument } from "./notation";

/** One oscillator under one envelope. */
export interface Layer {
  /** The strength of each harmonic, from the fundamental. */
  wave: readonly number[];
  level: number;
  /** Seconds to full level. */
  attack: number;
  /** Time constants in seconds: of the fading while a note is held, and after it. */
  decay: number;
  release: number;
  /** Cents off the pitch, spread evenly over the note. */
  bend?: readonly number[];
}

export interface Voice {
  reverb: number;
  instruments: Record<Instrument, readonly Layer[]>;
}

/** Cut off after a few harmonics: the colour of a sound chip without its sting. */
function pulse(duty: number, harmonics: number): number[] {
  return Array.from({ length: harmonics }, (_, index) => {
    const harmonic = index + 1;
    return (Math.sin(Math.PI * duty * harmonic) / harmonic) * (1 - index / harmonics);
  });
}

const SQUARE = pulse(1 / 2, 11);
const QUARTER = pulse(1 / 4, 11);
const EIGHTH = pulse(1 / 8, 9);
const TRIANGLE = [1, 0, -1 / 9, 0, 1 / 25, 0, -1 / 49];
const MEW = [-400, 0, 60, -40, -300];
const VIBRATO = [0, 0, 0, 4, -5, 7, -7, 7, -7, 0];

const soft: Voice = {
  reverb: 0.45,
  instruments: {
    // A struck note loses its overtones first, hence a bright layer that fades sooner.
    keys: [
      { wave: [1, 0.16, 0.04], level: 0.15, attack: 0.012, decay: 0.9, release: 0.16 },
      { wave: [0, 1, 0.5, 0.3, 0.08], level: 0.04, attack: 0.006, decay: 0.16, release: 0.1 },
    ],
    flute: [{ wave: [1, 0.22, 0.1, 0.02], level: 0.1, attack: 0.07, decay: 3, release: 0.09, bend: VIBRATO }],
    bell: [
      { wave: [1], level: 0.12, attack: 0.005, decay: 0.6, release: 0.22 },
      { wave: [0, 0.3, 0, 1], level: 0.025, attack: 0.003, decay: 0.09, release: 0.09 },
    ],
    harp: [{ wave: [1, 0.35, 0.12, 0.05], level: 0.07, attack: 0.008, decay: 0.45, release: 0.2 }],
    pad: [{ wave: [1, 0.25, 0.08], level: 0.022, attack: 0.7, decay: 4, release: 0.18, bend: [-4, 4] }],
    // The overtones carry the bass on a phone's speaker.
    bass: [{ wave: [1, 0.5, 0.2, 0.07], level: 0.12, attack: 0.025, decay: 1.2, release: 0.09 }],
    wood: [{ wave: [1, 0, 0.2], level: 0.16, attack: 0.003, decay: 0.035, release: 0.03 }],
    reed: [{ wave: [1, 0.5, 0.7, 0.3, 0.25, 0.1], level: 0.17, attack: 0.012, decay: 0.35, release: 0.04 }],
    mew: [{ wave: [1, 0.55, 0.3, 0.1], level: 0.09, attack: 0.06, decay: 0.4, release: 0.04, bend: MEW }],
  },
};

const chip: Voice = {
  reverb: 0.1,
  instruments: {
    keys: [{ wave: SQUARE, level: 0.14, attack: 0.006, decay: 0.7, release: 0.04 }],
    flute: [{ wave: QUARTER, level: 0.15, attack: 0.02, decay: 1.6, release: 0.04, bend: VIBRATO }],
    bell: [{ wave: EIGHTH, level: 0.21, attack: 0.004, decay: 0.4, release: 0.1 }],
    harp: [{ wave: QUARTER, level: 0.09, attack: 0.005, decay: 0.2, release: 0.05 }],
    pad: [{ wave: TRIANGLE, level: 0.022, attack: 0.3, decay: 4, release: 0.08 }],
    bass: [{ wave: TRIANGLE, level: 0.12, attack: 0.01, decay: 1.4, release: 0.04 }],
    wood: [{ wave: SQUARE, level: 0.18, attack: 0.003, decay: 0.035, release: 0.02 }],
    reed: [{ wave: EIGHTH, level: 0.22, attack: 0.006, decay: 0.4, release: 0.03 }],
    mew: [{ wave: QUARTER, level: 0.13, attack: 0.03, decay: 0.4, release: 0.03, bend: MEW }],
  },
};

export const VOICES = { soft, chip };
export type VoiceName = keyof typeof VOICES;
