import { batch, computed, type Signal, signal } from "@preact/signals";
import { request } from "../engine/client";
import type { Acted, Action, BoardData, Opened, Summary, View } from "../engine/types";
import { PlayClock } from "./clock";
import type { Message } from "./message";
import { messageOf } from "./problem";

/** A reason for the clocks to stand still. They run when there is none. */
export type Hold = "intro" | "pause" | "dialog";
export type Status = "intro" | "paused" | View["status"];

export interface Change<V extends View = View> extends Acted {
  view: V;
  before: V;
}

/** Taken from methods, so that the session of one set of rules passes where any session will do. */
type Listener<V extends View> = { hear(change: Change<V>): void }["hear"];
type Forecast<V extends View> = { next(view: V): number }["next"];

const SECOND = 1000;
/** Longer than a tap's press, and too short for a late second to be noticed. */
const PRESS_MS = 150;

/** No clock runs between a run's boards. */
const takesTime = (view: View) => view.status === "playing" && !("offers" in view && view.offers.length > 0);

/** One live game: carries actions and time to the engine, and its answers to whoever listens. */
export class Session<V extends View = View> {
  /** In a run it changes, always together with the view. */
  board: BoardData;
  readonly view: Signal<V>;
  readonly summary: Signal<Summary>;
  readonly failure = signal<Message | null>(null);
  readonly holds = signal<readonly Hold[]>([]);
  readonly status = computed<Status>(() => {
    const holds = this.holds.value;
    const { status } = this.view.value;
    if (status !== "playing") return status;
    if (holds.includes("pause") || holds.includes("dialog")) return "paused";
    return holds.includes("intro") ? "intro" : "playing";
  });

  /** The engine's handle, for questions about this game. */
  readonly game: number;
  private readonly clock: PlayClock;
  private readonly listeners = new Set<Listener<V>>();
  private alarms: number[] = [];
  private readonly forecasts: Forecast<V>[] = [];
  private timer = 0;
  private waiting = 0;
  private quietUntil = 0;
  private closed = false;

  constructor({ game, board, view, summary }: Opened, holds: Hold[]) {
    this.game = game;
    this.board = board;
    this.view = signal(view as V);
    this.summary = signal(summary);
    this.clock = new PlayClock(view.elapsed_ms);
    this.setHolds(holds);
  }

  listen(listener: (change: Change<V>) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  hold(reason: Hold, held: boolean): void {
    const others = this.holds.peek().filter((hold) => hold !== reason);
    this.setHolds(held ? [...others, reason] : others);
  }

  /** A frame drawn just before a move would make that move's frame wait, so the clocks are redrawn with the move. */
  expectMove(): void {
    this.quietUntil = this.clock.now() + PRESS_MS;
    this.planTick();
  }

  async act(action: Action): Promise<void> {
    this.quietUntil = 0;
    if (this.status.peek() === "playing" && !this.closed) await this.send(action);
  }

  /** Ask for a fresh view at this time of play, for something on screen that ends then. */
  wakeAt(ms: number): void {
    this.alarms.push(ms);
  }

  /** The same for something that keeps changing: `forecast` tells from each view when it next will. */
  wakeWhen(forecast: Forecast<V>): void {
    this.forecasts.push(forecast);
    this.planTick();
  }

  close(): void {
    this.closed = true;
    this.setHolds(this.holds.peek());
    request("close", { game: this.game }).catch(() => {});
  }

  private setHolds(holds: readonly Hold[]): void {
    this.holds.value = holds;
    const live = takesTime(this.view.peek()) && !this.failure.peek();
    if (live && holds.length === 0 && !this.closed) {
      this.clock.start();
    } else if (this.clock.running) {
      this.clock.stop();
      if (live) void this.send({ type: "tick" });
    }
    this.planTick();
  }

  /** Unlike `act`, this reaches the engine while the clocks stand. */
  async send(action: Action): Promise<void> {
    this.waiting++;
    try {
      this.receive(await request("act", { game: this.game, action, at_ms: this.clock.now() }));
    } catch (error) {
      this.clock.stop();
      this.failure.value ??= messageOf(error);
    }
    this.waiting--;
    this.planTick();
  }

  private receive(snapshot: Acted): void {
    const change = { ...snapshot, view: snapshot.view as V, before: this.view.peek() };
    if (!takesTime(change.view)) this.clock.stop();
    this.board = change.board ?? this.board;
    batch(() => {
      this.view.value = change.view;
      this.summary.value = change.summary;
      for (const listener of this.listeners) listener(change);
    });
    if (change.board) this.setHolds(this.holds.peek());
  }

  private planTick(): void {
    clearTimeout(this.timer);
    if (!this.clock.running || this.waiting > 0) return;
    const wait = this.nextVisibleChange() - this.clock.now();
    if (wait <= 0) void this.send({ type: "tick" });
    else this.timer = window.setTimeout(() => this.planTick(), wait);
  }

  /** The next time of play at which the screen would look different without a tap. */
  private nextVisibleChange(): number {
    const view = this.view.peek();
    const now = view.elapsed_ms;
    this.alarms = this.alarms.filter((ms) => ms > now);
    const foreseen = this.forecasts.map((forecast) => forecast(view));
    const next = Math.min(now + SECOND - (now % SECOND), ...this.alarms, ...foreseen);
    return Math.min(Math.max(next, this.quietUntil), view.deadline_ms ?? Infinity);
  }
}
