import { effect, type Signal, signal } from "@preact/signals";
import type { Checking, PaperAction, PaperView } from "../../engine/types";
import type { Session } from "../../model/session";
import { changeSettings, settings } from "../../model/settings";

interface Chosen {
  checking: Checking;
  candidates: boolean;
}

function afterAction(chosen: Chosen, action: PaperAction): Chosen {
  if (action.type === "checking") return { ...chosen, checking: action.mode };
  return action.type === "candidates" ? { ...chosen, candidates: action.on } : chosen;
}

/** The two options that belong to a game. A new game takes those that were chosen last. */
export class Preferences {
  readonly chosen: Signal<Chosen>;
  private sent: Chosen;

  constructor(
    private readonly session: Session<PaperView>,
    opening?: readonly PaperAction[],
  ) {
    const { moves, checking, auto_candidates: candidates } = session.view.peek();
    this.sent = { checking, candidates };
    const last = opening ? opening.reduce(afterAction, this.sent) : settings.peek();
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
