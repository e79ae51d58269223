import { computed } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type GameInfo, gameOf } from "../engine/catalogue";
import type { Opened, View } from "../engine/types";
import { dayIn } from "../features/daily/address";
import { dailyFacts } from "../features/daily/history";
import { type DailyFacts, keepRecord } from "./records";
import { type Hold, Session } from "./session";
import { type Saved, type Slot, savedOf } from "./slots";
import { outsideChanges } from "./storage/store";

/** A live game that is written to its slot and to the statistics on every change, for as long as the slot is ours. */
export class KeptGame {
  readonly id: string;
  readonly address: string;
  readonly session: Session;
  readonly game: GameInfo;
  /** The date of a daily game. */
  readonly day: string | undefined;
  private readonly daily: ((view: View) => DailyFacts) | undefined;
  readonly takenOver = computed(() => {
    outsideChanges.value + this.session.view.value.moves;
    return !this.isOurs();
  });

  constructor(
    readonly slot: Slot,
    private readonly isOurs: () => boolean,
    { id, address }: Pick<Saved, "id" | "address">,
    snapshot: Opened,
    holds: Hold[],
  ) {
    this.id = id;
    this.address = address;
    this.game = gameOf(snapshot.view) as GameInfo;
    this.day = dayIn(address);
    this.daily = this.day ? dailyFacts(id, this.game.id, this.day) : undefined;
    this.session = new Session(snapshot, holds);
    this.keep(snapshot);
    this.session.listen((change) => this.keep(change));
  }

  private keep({ view, save }: { view: View; save: string }): void {
    if (!this.isOurs()) return;
    this.slot.keep(savedOf(this.id, this.address, view, save));
    // A puzzle of any difficulty may be imported, so it belongs in no level's statistics.
    if (view.imported) return;
    const { level, status, elapsed_ms: ms, relaxed } = view;
    const coached = view.rules === "free" && view.coached;
    const marks = { ...(relaxed && { relaxed }), ...(coached && { coached }) };
    keepRecord(this.id, { game: this.game.id, level, status, ms, ...marks, daily: this.daily?.(view) });
  }
}

export const KeptGameContext = createContext<KeptGame | null>(null);

/** The game of the play screen that this component is part of. */
export function useKeptGame(): KeptGame {
  return useContext(KeptGameContext) as KeptGame;
}
