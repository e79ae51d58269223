import { request } from "../engine/client";
import type { PlayRoute } from "../routing/addresses";
import { randomSeed } from "../seeds";
import { Session } from "./session";

export interface OpenOptions {
  signal: AbortSignal;
  onProgress(fraction: number): void;
}

export async function openGame(route: PlayRoute, options: OpenOptions): Promise<Session> {
  const { game, level, seed, generator } = route;
  const recipe = { rules: game.rules, size: game.size, level, seed: seed || randomSeed(), generator };
  const puzzle = await request("generate", recipe, options);
  return new Session(await request("start", { puzzle, relaxed: false }), ["intro"]);
}
