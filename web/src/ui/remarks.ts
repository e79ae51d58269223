import { signal } from "@preact/signals";
import { announce } from "./announcer";

export type Tone = "plain" | "good" | "bad";

/** `text` is called at each drawing, so that a remark follows a change of language or symbols. */
export interface Remark {
  text(): string;
  tone: Tone;
  key: number;
}

const SHOWN_MS = 4000;

/** The line that comments on the game, and clears itself. */
export class Remarks {
  readonly current = signal<Remark | null>(null);
  private timer = 0;
  private count = 0;

  say(text: () => string, tone: Tone = "plain"): void {
    this.show(text, tone);
    announce(text());
  }

  /** For the eye alone, when the ear is told in other words. */
  show(text: () => string, tone: Tone): void {
    this.current.value = { text, tone, key: ++this.count };
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.clear(), SHOWN_MS);
  }

  clear(): void {
    this.current.value = null;
  }
}
