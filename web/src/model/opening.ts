/** Decides between a kept game and a new one, and opens it. */

import { GENERATOR } from "../engine/catalogue";
import { request } from "../engine/client";
import type { Opened } from "../engine/types";
import { withDaily } from "./dailies";
import { idIn, saveOf } from "./games/copies";
import { type Game, gameAt, games, hasMoves } from "./games/games";
import { loadSave } from "./games/loading";
import { migrated } from "./games/migration";
import { boardFields, isSamePuzzle, presetOf, type Source, shelfOf } from "./games/source";
import { setGameAside } from "./games/tidying";
import { KeptGame } from "./keptGame";
import { notify } from "./notices";
import { Problem } from "./problem";
import { recordsById } from "./records";
import { randomSeed } from "./seeds";
import { settings } from "./settings";
import { takeSpare } from "./spares";

/** Which game of an address is meant: a new one, the one with a key, or whichever was played last. */
export type Intent = "fresh" | { key: string } | "address";

export interface Wanted {
  source: Source;
  /** Its code carries a ghost, and a race is not the same game as the puzzle alone. */
  isRace?: boolean;
}

export interface OpenOptions {
  signal: AbortSignal;
  onProgress(fraction: number): void;
}

function gameOfAddress({ source, isRace }: Wanted): Game | undefined {
  if (!source.seed && !source.puzzle) {
    const latest = games
      .peek()
      .find((game) => shelfOf(game.source) === shelfOf(source) && game.source.level === source.level);
    return latest?.card.status === "playing" ? latest : undefined;
  }
  const fits = ({ code, daily, stage }: Source) =>
    stage === source.stage && (isRace ? code === source.code : !source.daily || Boolean(daily));
  const same = games.peek().filter((game) => isSamePuzzle(game.source, source) && fits(game.source));
  return same.find(hasMoves) ?? same[0];
}

/** A race is run at its ghost's pace. */
async function startRun({ seed, code }: Source, options: OpenOptions): Promise<Opened> {
  const { relaxed } = code ? await request("read_code", { text: code }, options) : settings.peek();
  return request("start_run", { seed: seed || randomSeed(), relaxed });
}

async function startNew(source: Source, options: OpenOptions): Promise<Opened> {
  const { rules, size, level, seed, generator, variant, board, code, puzzle: line } = source;
  if (source.run) return startRun(source, options);
  if (code) return request("start", await request("shared_puzzle", { code }, options));
  const { relaxed } = settings.peek();
  if (line) {
    const puzzle = await request(
      "import",
      { rules, puzzle: line, generator, variant, board_code: board },
      options,
    );
    return request("start", { puzzle, relaxed });
  }
  const order = { game: presetOf(source), level };
  const spare = !seed && generator === GENERATOR && (await takeSpare(order, options.onProgress));
  const started = spare && (await request("start", { puzzle: spare, relaxed }).catch(() => null));
  if (started) return started;
  const recipe = { rules, size, level, seed: seed || randomSeed(), generator, variant };
  return request("start", { puzzle: await request("generate", recipe, options), relaxed });
}

/** Null when the player has left in the meantime. */
export async function openGame(
  wanted: Wanted,
  intent: Intent,
  options: OpenOptions,
): Promise<KeptGame | null> {
  const abandon = ({ game }: Opened) => request("close", { game });
  await migrated();

  const named = typeof intent === "object" ? gameAt(intent.key) : undefined;
  // Without a record it was never stored, as in a browser that stores nothing.
  if (typeof intent === "object" && !named && recordsById.peek().has(idIn(intent.key)))
    throw new Problem("games-gone");
  const game = intent === "fresh" ? undefined : (named ?? gameOfAddress(wanted));
  if (game) {
    const loaded = await loadSave(saveOf(game));
    if (typeof loaded !== "string") {
      return options.signal.aborted ? abandon(loaded) : new KeptGame(game.source, loaded, game);
    }
    if (loaded === "damaged") {
      setGameAside(game);
      // An earlier copy of it may be sound.
      return openGame(wanted, "address", options);
    }
    notify({ id: "save-newer" });
  }

  const started = await startNew(wanted.source, options);
  if (options.signal.aborted) return abandon(started);
  const { level, seed, generator, variant } = started.view;
  if (wanted.source.run) return new KeptGame(withDaily({ ...wanted.source, seed }), started);
  const board = boardFields({ variant, board: started.board_code });
  // An address can name a board in several ways, and a kept game has the engine's.
  const known = { ...wanted, source: { ...wanted.source, ...board } };
  if (intent !== "fresh" && !isSamePuzzle(known.source, wanted.source) && gameOfAddress(known)) {
    await abandon(started);
    return openGame(known, intent, options);
  }
  return new KeptGame(withDaily({ ...known.source, level, seed, generator }), started);
}
