/** How a deal game sounds, and how it hurts. */
import type { Effect } from "../../audio/effects";
import type { Patch } from "../../board/Flourish";
import type { DealView, GameEvent } from "../../engine/types";
import type { Change } from "../../model/session";

export const HURRY_MS = 10_000;

const EFFECT_OF: Partial<Record<GameEvent["type"], Effect>> = {
  placed: "right",
  wrong: "wrong",
  timeout: "timeout",
  joker: "joker",
  spy: "spy",
  life: "life",
  curse: "curse",
  hint: "hint",
  won: "won",
  lost: "lost",
};

function effectOf(event: GameEvent): Effect | [] {
  if (event.type === "dealt" && "cat" in event.piece) return "cat";
  return EFFECT_OF[event.type] ?? [];
}

/** A warning as a piece's last seconds begin, then a tick for each. */
function countdown({ view, before }: Change<DealView>): Effect[] {
  const [left, was] = [view.piece_ms_left, before.piece_ms_left];
  if (view.status !== "playing" || view.piece_number !== before.piece_number) return [];
  if (!left || !was || left > HURRY_MS) return [];
  if (was > HURRY_MS) return ["hurry"];
  return Math.ceil(left / 1000) < Math.ceil(was / 1000) ? ["tick"] : [];
}

export function sounds(change: Change<DealView>): Effect[] {
  return [...change.events.flatMap(effectOf), ...countdown(change)];
}

export function flourishes({ events }: Change<DealView>): Patch[] {
  return events.flatMap((event): Patch[] => {
    if (event.type === "wrong") return [{ kind: "hurt" }, { kind: "heart", cells: [event.cell] }];
    return event.type === "timeout" ? [{ kind: "hurt" }, { kind: "heart" }] : [];
  });
}
