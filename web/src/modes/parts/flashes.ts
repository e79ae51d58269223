import { computed, signal } from "@preact/signals";
import type { Flash } from "../../board/Cell";
import type { CellValue } from "../../engine/types";
import type { Session } from "../../model/session";

type Kind = Exclude<Flash["kind"], "aim">;

/** Matches the animations in flashes.css. */
const DURATION_MS: Record<Kind, number> = { placed: 700, miss: 900, hint: 1500, spy: 5000 };

/** What shows on cells for a moment. It runs on the game's clock, so a pause does not use up the Spy's time. */
export class Flashes {
  private readonly session: Session;
  private readonly shown = signal<ReadonlyMap<number, Flash & { until: number }>>(new Map());
  private count = 0;

  constructor(session: Session) {
    this.session = session;
  }

  show(kind: Kind, cells: readonly CellValue[]): void {
    const now = this.session.view.peek().elapsed_ms;
    const until = now + DURATION_MS[kind];
    const shown = new Map([...this.shown.peek()].filter(([, flash]) => flash.until > now));
    for (const [cell, value] of cells) shown.set(cell, { kind, value, until, key: ++this.count });
    this.shown.value = shown;
    this.session.wakeAt(until);
  }

  /** Without a kind, all of them. */
  clear(kind?: Kind): void {
    this.shown.value = new Map([...this.shown.peek()].filter(([, flash]) => kind && flash.kind !== kind));
  }

  private readonly showing = computed(() => {
    const { elapsed_ms, status } = this.session.view.value;
    const lasts = ({ until, kind }: Flash & { until: number }) =>
      elapsed_ms < until && (status === "playing" || kind === "miss");
    return new Map([...this.shown.value].filter(([, flash]) => lasts(flash)));
  });

  at(cell: number): Flash | undefined {
    return this.showing.value.get(cell);
  }
}
