/** Turns the score into the notes of one bar. */
import { type Instrument, type Note, notesOf, pitchOf } from "./notation";
import { BEATS_A_MINUTE, CHORDS, DRIVE, FIGURES, FORM } from "./score";

/** `tension` runs from 0, the calm waltz, to 1. */
export function barSeconds(tension: number): number {
  const { calm, tense } = BEATS_A_MINUTE;
  return 180 / (calm + (tense - calm) * tension);
}

/** The weight of each eighth in a waltz. */
const ACCENTS = [1, 0.72, 0.86, 0.76, 0.84, 0.72];
const DUET_FORCE = 0.5;
/** Thirds first, then sixths, then fourths and fifths. */
const DUET_INTERVALS = [3, 4, 8, 9, 5, 7];

export const BARS = FORM.flatMap((section) =>
  section.bars.map(([chord, melody], index) => {
    // Each section swells toward its middle.
    const swell = 0.88 + 0.12 * Math.sin((Math.PI * (index + 0.5)) / section.bars.length);
    return { ...section, chord, melody, force: section.force * swell };
  }),
);

function under(note: Note, chord: number[], instrument: Instrument): Note[] {
  const inChord = (pitch: number) => chord.some((tone) => (pitch - tone) % 12 === 0);
  // A semitone above another tone of the chord would rub against it.
  const blends = (pitch: number) => inChord(pitch) && !inChord(pitch - 1);
  const pitch = DUET_INTERVALS.map((interval) => note.pitch - interval).find(blends);
  return pitch && inChord(note.pitch) ? [{ ...note, instrument, pitch, force: DUET_FORCE }] : [];
}

/** In order of time. Bars count on past the end, where the piece starts again. */
export function notesOfBar(number: number, tension = 0): Note[] {
  const eighth = barSeconds(tension) / 6;
  const { chord, melody, lead, figure, force, outline, duet } = BARS[number % BARS.length];
  const tones = CHORDS[chord].split(" ").map(pitchOf);
  const tune = notesOf(melody, lead, eighth);
  const long = tune.filter((note) => note.seconds > eighth);
  const toneOf = (voice: string) => tones[Number(voice)];
  const drive = DRIVE.filter(({ from }) => tension >= from).flatMap(({ instrument, line, force }) =>
    notesOf(line, instrument, eighth, toneOf).map((note) => ({ ...note, force, seconds: eighth / 2 })),
  );
  // A held bass would blur a driving one.
  const bassEighths = drive.some(({ instrument }) => instrument === "bass") ? 1 : 6;
  const held = tones.map((pitch, voice): Note => {
    const seconds = eighth * (voice ? 6 : bassEighths);
    return { instrument: voice ? "pad" : "bass", pitch, at: 0, seconds, force: 1 };
  });
  return [
    ...held,
    ...drive,
    ...notesOf(FIGURES[figure], "harp", eighth, toneOf),
    ...(outline ? long : tune),
    ...(duet ? long.flatMap((note) => under(note, tones, duet)) : []),
  ]
    .map((note) => ({ ...note, force: note.force * force * ACCENTS[Math.round(note.at / eighth)] }))
    .sort((one, other) => one.at - other.at);
}
