/** Decides between the saved game and a new one, and opens it. */

import { GENERATOR } from "../engine/catalogue";
import { request } from "../engine/client";
import type { Opened } from "../engine/types";
import { clearSpentDays } from "../features/daily/slots";
import { addressOf, type PlayRoute } from "../routing/addresses";
import type { Intent } from "../routing/router";
import { KeptGame } from "./keptGame";
import { faultInSave, loadSave } from "./saves";
import { randomSeed, sameSeed } from "./seeds";
import { settings } from "./settings";
import { type Saved, Slot } from "./slots";
import { takeSpare } from "./spares";
import { uniqueId } from "./storage/store";

export interface OpenOptions {
  signal: AbortSignal;
  onProgress(fraction: number): void;
}

function resumes(saved: Saved, route: PlayRoute, intent: Intent): boolean {
  if (intent !== "address") return intent !== "fresh";
  const samePuzzle = !route.seed || (sameSeed(route.seed, saved.seed) && route.generator === saved.generator);
  const asSaved = addressOf({ ...route, seed: saved.seed, generator: saved.generator });
  return saved.status === "playing" && samePuzzle && asSaved === saved.address;
}

async function startNew(route: PlayRoute, options: OpenOptions): Promise<Opened> {
  const { game, level, seed, generator } = route;
  const { code } = route.extras;
  if (code) return request("start", await request("shared_puzzle", { code }, options));
  const { relaxed } = settings.peek();
  const line = route.extras.puzzle;
  if (line) {
    const puzzle = await request("import", { rules: game.rules, puzzle: line, generator }, options);
    return request("start", { puzzle, relaxed });
  }
  const spare = !seed && generator === GENERATOR && (await takeSpare(route, options.onProgress));
  const started = spare && (await request("start", { puzzle: spare, relaxed }).catch(() => null));
  if (started) return started;
  const recipe = { rules: game.rules, size: game.size, level, seed: seed || randomSeed(), generator };
  return request("start", { puzzle: await request("generate", recipe, options), relaxed });
}

/** Null when the player has left in the meantime; then no saved game was replaced. */
export async function openGame(
  route: PlayRoute,
  intent: Intent,
  options: OpenOptions,
): Promise<KeptGame | null> {
  const slot = new Slot(route.slot);
  const abandon = ({ game }: Opened) => request("close", { game });

  if (intent === "bring-back") slot.bringBack();
  const saved = slot.current();
  if (saved && resumes(saved, route, intent)) {
    const isOurs = slot.claim();
    const loaded = await loadSave(slot.name, saved);
    if (typeof loaded !== "string") {
      return options.signal.aborted ? abandon(loaded) : new KeptGame(slot, isOurs, saved, loaded, []);
    }
    slot.setAside(`save-${loaded}`);
  } else if (saved && !slot.wroteHere(saved)) {
    // A save that we cannot read must not be pushed along, and out, like any other.
    const fault = await faultInSave(slot.name, saved);
    if (fault) slot.setAside(`save-${fault}`);
  }

  const started = await startNew(route, options);
  if (options.signal.aborted) return abandon(started);
  if (route.extras.daily) clearSpentDays(route.game, slot);
  slot.makeRoom();
  const { seed, generator } = started.view;
  const identity = { id: uniqueId(), address: addressOf({ ...route, seed, generator }) };
  return new KeptGame(slot, slot.claim(), identity, started, ["intro"]);
}
