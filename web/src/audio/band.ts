/** Plays the music and the effects on an audio context's clock. It knows nothing of the page. */
import { barSeconds, notesOfBar } from "./arrangement";
import { type Effect, notesOfEffect } from "./effects";
import { type Channel, Synth } from "./synth";
import { VOICES, type VoiceName } from "./voices";

/** Music is scheduled this far ahead, so that a busy page does not make it stumble. */
export const AHEAD_SECONDS = 1.5;
/** A note that starts in the past would lose its attack, and click. */
const LEAD_SECONDS = 0.02;
const BETWEEN_EFFECTS_SECONDS = 0.25;
const MUSIC = { level: 0.5, fade: 0.3 };
const EFFECTS = { level: 0.8, fade: 0.05 };

export interface Mix {
  music: boolean;
  effects: boolean;
  voice: VoiceName;
  /** From 0, the calm waltz, to 1. It is taken up at a bar line. */
  tension: number;
}

export class Band {
  private readonly context: BaseAudioContext;
  private readonly synth: Synth;
  private readonly turns = new Map<Effect, number>();
  private voice: VoiceName | undefined;
  private music: Channel | undefined;
  private effects: Channel | undefined;
  /** The bar being scheduled, when it starts, and the time up to which notes have been scheduled. */
  private bar: number;
  private barStart = 0;
  private scheduledTo = 0;
  private barTension = 0;
  private tension = 0;

  constructor(context: BaseAudioContext, firstBar = 0) {
    this.context = context;
    this.synth = new Synth(context);
    this.bar = firstBar;
  }

  set({ music, effects, voice, tension }: Mix): void {
    this.tension = tension;
    const revoiced = voice !== this.voice;
    this.voice = voice;
    if (!music || revoiced) this.restMusic();
    if (!effects || revoiced) {
      this.effects?.close(EFFECTS.fade);
      this.effects = undefined;
    }
    if (effects) this.effects ??= this.synth.open(VOICES[voice], EFFECTS.level);
    if (music && !this.music) {
      this.music = this.synth.open(VOICES[voice], MUSIC.level);
      this.barStart = this.scheduledTo = this.context.currentTime + 0.15;
      this.barTension = tension;
    }
    this.schedule();
  }

  /** Tops up the music. Call it more often than `AHEAD_SECONDS`; notes that it comes too late for are left out. */
  schedule(): void {
    if (!this.music) return;
    const now = this.context.currentTime;
    const from = Math.max(this.scheduledTo, now + LEAD_SECONDS);
    this.scheduledTo = now + AHEAD_SECONDS;
    for (;;) {
      for (const note of notesOfBar(this.bar, this.barTension)) {
        const start = this.barStart + note.at;
        if (start >= from && start < this.scheduledTo) this.music.play(note, this.barStart);
      }
      const barEnd = this.barStart + barSeconds(this.barTension);
      if (barEnd >= this.scheduledTo) return;
      this.bar++;
      this.barStart = barEnd;
      this.barTension = this.tension;
    }
  }

  /** One after the other. */
  play(effects: readonly Effect[]): void {
    effects.forEach((effect, index) => {
      const turn = this.turns.get(effect) ?? 0;
      this.turns.set(effect, turn + 1);
      const from = this.context.currentTime + LEAD_SECONDS + index * BETWEEN_EFFECTS_SECONDS;
      for (const note of notesOfEffect(effect, turn)) this.effects?.play(note, from);
    });
  }

  /** The music will go on from the start of the bar that was cut short. */
  private restMusic(): void {
    if (!this.music) return;
    this.music.close(MUSIC.fade);
    this.music = undefined;
    if (this.barStart > this.context.currentTime + 0.2) this.bar--;
  }
}
