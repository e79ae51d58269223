/** A game is played in one tab at a time. This is a courtesy: if a claim goes unheard, both ways of the game are kept. */
import { digest, uniqueId } from "../storage/ids";
import { attempt, onOutsideWrite, put } from "../storage/store";

/** Its text is always equally long, so a full storage still takes it. */
const CLAIM = "2:claim";

const watchers = new Set<{ game: string; hear(): void }>();

export function claim(id: string): void {
  attempt(() => put(CLAIM, digest(id) + uniqueId()));
}

export function onClaim(id: string, hear: () => void): () => void {
  const watcher = { game: digest(id), hear };
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

onOutsideWrite(CLAIM, (text) => {
  for (const { game, hear } of watchers) if (text?.startsWith(game)) hear();
});
