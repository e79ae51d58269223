/** Has the engine replay saves. A failure of the engine itself is thrown: it says nothing about a save. */

import { EngineError, request } from "../../engine/client";
import type { Opened } from "../../engine/types";
import { isDay } from "../days";
import { hasLesson } from "../families";
import { stageOf } from "../path";
import { parsed } from "../storage/checked";
import { cardOf, type Dates, type Entry } from "./copies";
import { boardFields, runSource, type Source } from "./source";

export type Refusal = "damaged" | "newer";

/** A save as the engine takes it, or null. MicroPython cannot take half a surrogate pair, and no true save has one. */
export function forEngine(save: string | null): unknown {
  const data = parsed(save ?? "") ?? null;
  return /\\ud[89a-f]/i.test(JSON.stringify(data).replaceAll("\\\\", "")) ? null : data;
}

export async function loadSave(save: string | null): Promise<Opened | Refusal> {
  const data = forEngine(save);
  if (data === null) return "damaged";
  try {
    return await request("load", { save: data });
  } catch (error) {
    if (!(error instanceof EngineError) || !error.id.startsWith("error-save-")) throw error;
    return error.id === "error-save-newer" ? "newer" : "damaged";
  }
}

/** A game from a backup or from an earlier layout. Only its save is checked, so all else is taken from that. */
export interface Outside extends Dates, Pick<Source, "daily" | "code" | "lesson" | "stage"> {
  id: string;
  save: string;
}

export interface Admitted {
  id: string;
  entry: Entry;
  log: string;
}

/** A game whose code is spoilt has lost its ghost, and is still a game. */
async function soundCode(code: string | undefined): Promise<string | undefined> {
  if (!code || !/^\w+$/.test(code)) return undefined;
  return (await request("read_code", { text: code }).catch(() => undefined))?.code;
}

export async function admit(game: Outside): Promise<Admitted | Refusal> {
  const loaded = await loadSave(game.save);
  if (typeof loaded === "string") return loaded;
  await request("close", { game: loaded.game });
  const { head, log, end } = loaded;
  const { rules, size, level, seed, generator, variant, imported } = loaded.view;
  const board = boardFields({ variant, board: loaded.board_code });
  const recipe =
    "stage" in loaded.view ? runSource(seed, generator) : { rules, size, level, seed, generator, ...board };
  const source: Source = { ...recipe, code: await soundCode(game.code) };
  if (imported) source.puzzle = (parsed(game.save) as { puzzle: string }).puzzle;
  else if (isDay(game.daily) && seed.endsWith(game.daily)) source.daily = game.daily;
  if (imported && game.lesson && hasLesson(game.lesson)) source.lesson = game.lesson;
  if (imported && rules === "paper" && stageOf(game.stage)) source.stage = game.stage;
  const { id, played, order } = game;
  return { id, log, entry: { source, card: cardOf(loaded), played, order, head, end } };
}
