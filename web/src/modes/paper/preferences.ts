import { effect, type Signal, signal } from "@preact/signals";
import type { Checking, PaperView } from "../../engine/types";
import type { Session } from "../../model/session";
import { changeSettings, settings } from "../../model/settings";

interface Chosen {
  checking: Checking;
  candidates: boolean;
}

/** The two options that belong to a game. A new game takes those that were chosen last. */
export class Preferences {
  readonly chosen: Signal<Chosen>;
  private sent: Chosen;

  constructor(private readonly session: Session<PaperView>) {
    const { moves, checking, auto_candidates: candidates } = session.view.peek();
    const last = settings.peek();
    this.sent = { checking, candidates };
    this.chosen = signal(moves === 0 ? { checking: last.checking, candidates: last.candidates } : this.sent);
  }

  choose(changes: Partial<Chosen>): void {
    this.chooseOnce(changes);
    changeSettings(changes);
  }

  /** For this game alone. */
  chooseOnce(changes: Partial<Chosen>): void {
    this.chosen.value = { ...this.chosen.peek(), ...changes };
  }

  /** A game stands still behind a dialog, so the engine is told when it goes on. Returns a way to stop. */
  follow(): () => void {
    const { session } = this;
    return effect(() => {
      const { checking, candidates } = this.chosen.value;
      if (session.status.value !== "playing") return;
      if (checking !== this.sent.checking) session.act({ type: "checking", mode: checking });
      if (candidates !== this.sent.candidates) session.act({ type: "candidates", on: candidates });
      this.sent = { checking, candidates };
    });
  }
}
