import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Effect } from "../../audio/effects";
import { inPlay, playEffects } from "../../audio/speaker";
import type { GameEvent } from "../../engine/types";
import type { Change, Session } from "../../model/session";
import { HURRY_MS } from "../../modes/deal/DealHud";

const EFFECT_OF: Partial<Record<GameEvent["type"], Effect>> = {
  placed: "right",
  wrong: "wrong",
  timeout: "timeout",
  joker: "joker",
  spy: "spy",
  life: "life",
  curse: "curse",
  won: "won",
  lost: "lost",
  stuck: "stuck",
  undone: "undo",
  hint: "hint",
  hinted: "hint",
  noted: "note",
};

function effectOf(event: GameEvent): Effect | [] {
  if (event.type === "dealt" && "cat" in event.piece) return "cat";
  return EFFECT_OF[event.type] ?? [];
}

/** A warning as a piece's last seconds begin, then a tick for each. */
function countdown({ view, before }: Change): Effect[] {
  if (view.rules !== "deal" || before.rules !== "deal" || view.piece_number !== before.piece_number)
    return [];
  const [left, was] = [view.piece_ms_left, before.piece_ms_left];
  if (view.status !== "playing" || !left || !was || left > HURRY_MS) return [];
  if (was > HURRY_MS) return ["hurry"];
  return Math.ceil(left / 1000) < Math.ceil(was / 1000) ? ["tick"] : [];
}

/** Music while the game is played, and an effect for what happens in it. */
export function useSound(session: Session): void {
  useLayoutEffect(() => {
    const stopListening = session.listen((change) =>
      playEffects([...change.events.flatMap(effectOf), ...countdown(change)]),
    );
    const stopWatching = effect(() => {
      inPlay.value = session.status.value === "playing";
    });
    return () => {
      stopListening();
      stopWatching();
      inPlay.value = false;
    };
  }, [session]);
}
