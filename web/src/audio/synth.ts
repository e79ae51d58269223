/** Notes in, sound out: oscillators, a generated room and a limiter. */
import type { Note } from "./notation";
import type { Layer, Voice } from "./voices";

const ROOM_SECONDS = 1.6;
/** Time constants until a sound is a thousandth of what it was. */
const UNTIL_SILENT = 7;
/** The limiter leaves anything quieter alone. Ordinary play stays under it. */
export const KNEE = 0.7;
const CEILING = 0.95;
const LIMITER_RANGE = 4;

/** Noise that dies away and grows duller, a little different for each ear. */
function roomEcho(context: BaseAudioContext): AudioBuffer {
  const rate = context.sampleRate;
  const buffer = context.createBuffer(2, Math.floor(ROOM_SECONDS * rate), rate);
  const fading = Math.exp(-UNTIL_SILENT / buffer.length);
  let random = 9;
  for (const ear of [0, 1]) {
    const samples = buffer.getChannelData(ear);
    let level = Math.sqrt(24 / rate);
    let smoothed = 0;
    for (let index = Math.floor(0.02 * rate); index < samples.length; index++) {
      random = (Math.imul(random, 1664525) + 1013904223) | 0;
      const brightness = Math.min(1, 16000 / rate) * (1 - (0.8 * index) / samples.length);
      smoothed += (random / 2 ** 31 - smoothed) * brightness;
      level *= fading;
      samples[index] = smoothed * level;
    }
  }
  return buffer;
}

function limiter(context: BaseAudioContext): AudioNode {
  const room = CEILING - KNEE;
  const shaper = context.createWaveShaper();
  shaper.curve = Float32Array.from({ length: 1025 }, (_, index) => {
    const sample = (index / 512 - 1) * LIMITER_RANGE;
    const excess = Math.abs(sample) - KNEE;
    return excess <= 0 ? sample : Math.sign(sample) * (KNEE + room * Math.tanh(excess / room));
  });
  const input = gainOf(context, 1 / LIMITER_RANGE);
  input.connect(shaper).connect(context.destination);
  return input;
}

function gainOf(context: BaseAudioContext, level: number): GainNode {
  const node = context.createGain();
  node.gain.value = level;
  return node;
}

/** A way out for notes in one voice. Closing it silences them, also those that have yet to start. */
export interface Channel {
  play(note: Note, from: number): void;
  close(fadeSeconds: number): void;
}

export class Synth {
  private readonly context: BaseAudioContext;
  private readonly output: AudioNode;
  private readonly room: ConvolverNode;
  private readonly waves = new Map<Layer["wave"], PeriodicWave>();

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.output = limiter(context);
    this.room = context.createConvolver();
    this.room.normalize = false;
    this.room.buffer = roomEcho(context);
    this.room.connect(this.output);
  }

  open(voice: Voice, level: number): Channel {
    const { context } = this;
    const fader = gainOf(context, level);
    fader.connect(this.output);
    fader.connect(gainOf(context, voice.reverb)).connect(this.room);
    return {
      play: (note, from) => {
        for (const layer of voice.instruments[note.instrument]) this.sound(layer, note, from, fader);
      },
      close: (fadeSeconds) => {
        fader.gain.setValueAtTime(level, context.currentTime);
        fader.gain.linearRampToValueAtTime(0, context.currentTime + fadeSeconds);
      },
    };
  }

  private sound(layer: Layer, note: Note, from: number, to: AudioNode): void {
    const start = from + note.at;
    const full = start + layer.attack;
    const end = Math.max(full, start + note.seconds);
    const envelope = gainOf(this.context, 0);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(layer.level * note.force, full);
    envelope.gain.setTargetAtTime(0, full, layer.decay);
    envelope.gain.setTargetAtTime(0, end, layer.release);

    const oscillator = this.context.createOscillator();
    oscillator.setPeriodicWave(this.waveOf(layer));
    oscillator.frequency.value = 440 * 2 ** ((note.pitch - 69) / 12);
    if (layer.bend) oscillator.detune.setValueCurveAtTime(Float32Array.from(layer.bend), start, note.seconds);
    oscillator.connect(envelope).connect(to);
    oscillator.onended = () => envelope.disconnect();
    oscillator.start(start);
    oscillator.stop(Math.min(end + UNTIL_SILENT * layer.release, full + UNTIL_SILENT * layer.decay));
  }

  private waveOf({ wave }: Layer): PeriodicWave {
    const sines = Float32Array.of(0, ...wave);
    const made =
      this.waves.get(wave) ?? this.context.createPeriodicWave(new Float32Array(sines.length), sines);
    this.waves.set(wave, made);
    return made;
  }
}
