/** What a run adds to the sound and light of a deal game. */
import type { Effect } from "../../audio/effects";
import type { Patch } from "../../board/Flourish";
import type { GameEvent, RunView } from "../../engine/types";
import type { Change } from "../../model/session";
import * as deal from "../deal/feedback";

const EFFECT_OF: Partial<Record<GameEvent["type"], Effect>> = {
  cleared: "cleared",
  chosen: "gift",
  kept: "hint",
  mended: "life",
};
/** The stage at which the music is as tight as the boards alone can make it. */
const TIGHTEST_STAGE = 12;
const FEW_LIVES = 3;

export function sounds(change: Change<RunView>): Effect[] {
  const { view, before, events } = change;
  const dealt = deal.sounds(change).map((effect): Effect => {
    if (effect === "right" && view.combo > 0) return `combo-${view.combo}`;
    return effect === "lost" ? "run-over" : effect;
  });
  const broke = view.multiplier < before.multiplier && view.status === "playing";
  return [
    ...dealt,
    ...(broke ? ["combo-broken" as const] : []),
    ...events.flatMap(({ type }) => EFFECT_OF[type] ?? []),
  ];
}

export function flourishes(change: Change<RunView>): Patch[] {
  const has = (wanted: GameEvent["type"]) => change.events.some(({ type }) => type === wanted);
  if (has("cleared")) return [{ kind: "win" }];
  return has("shielded") ? [] : deal.flourishes(change);
}

/** From 0 to 1. It grows with the stage and as the last lives go, and lets up between boards. */
export function tensionOf({ stage, lives, offers, relaxed }: RunView): number {
  if (offers.length > 0) return 0;
  const danger = Math.max(0, FEW_LIVES + 1 - lives) / FEW_LIVES;
  return Math.min(1, (0.85 * (stage - 1)) / (TIGHTEST_STAGE - 1) + 0.6 * danger) * (relaxed ? 0.5 : 1);
}
