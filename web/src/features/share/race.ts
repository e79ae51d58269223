import { type Signal, signal } from "@preact/signals";
import { request } from "../../engine/client";
import type { Race } from "../../engine/types";
import { type KeptGame, useKeptGame } from "../../model/keptGame";

const races = new WeakMap<KeptGame, Signal<Race | null>>();

/** Asks for the race of a shared game, and once more when it ends. The ghost is kept in the game's address. */
export async function joinRace(kept: KeptGame): Promise<void> {
  const { session } = kept;
  const { code } = kept.source;
  if (!code) return;
  const race = signal<Race | null>(null);
  const ask = async () => {
    // Without its ghost, the game is still a game.
    race.value = await request("race", { game: session.game, code }).catch(() => null);
  };
  races.set(kept, race);
  await ask();
  for (const [ms] of race.peek()?.steps ?? []) session.wakeAt(ms);
  session.listen(({ view, before }) => view.status !== before.status && void ask());
}

export function useRace(): Race | null {
  return races.get(useKeptGame())?.value ?? null;
}
