/** The notation of music and effects: one word a step. `C5` is a note, `-` holds it and `.` is a rest. */

export type Instrument = "keys" | "flute" | "bell" | "harp" | "pad" | "bass" | "wood" | "reed" | "mew";

export interface Note {
  instrument: Instrument;
  /** As in MIDI: semitones, with middle C at 60. */
  pitch: number;
  /** Seconds from the start of the bar or effect. */
  at: number;
  seconds: number;
  /** 1 is the instrument's usual strength. */
  force: number;
}

const SEMITONES = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"];

export function pitchOf(name: string): number {
  return SEMITONES.indexOf(name.slice(0, -1)) + 12 * (Number(name.slice(-1)) + 1);
}

/** `read` turns a word into a pitch, for lines that name their notes in another way. */
export function notesOf(line: string, instrument: Instrument, step: number, read = pitchOf): Note[] {
  const words = line.split(/ +/);
  return words.flatMap((word, index) => {
    if (word === "-" || word === ".") return [];
    let steps = 1;
    while (words[index + steps] === "-") steps++;
    return { instrument, pitch: read(word), at: index * step, seconds: steps * step, force: 1 };
  });
}
