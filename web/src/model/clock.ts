/** Milliseconds of play: a stopwatch that only counts while it runs. */
export class PlayClock {
  private banked: number;
  private since: number | null = null;

  constructor(startMs: number) {
    this.banked = startMs;
  }

  get running(): boolean {
    return this.since !== null;
  }

  now(): number {
    return this.banked + (this.since === null ? 0 : Math.max(0, Math.floor(performance.now() - this.since)));
  }

  start(): void {
    this.since ??= performance.now();
  }

  stop(): void {
    this.banked = this.now();
    this.since = null;
  }
}
