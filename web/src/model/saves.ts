import { GAMES, gameOf } from "../engine/catalogue";
import { EngineError, request } from "../engine/client";
import type { Opened } from "../engine/types";
import type { Saved } from "./slots";
import { parsed } from "./storage/store";

export type Refusal = "damaged" | "newer";

/** A save as the engine takes it, or null. MicroPython cannot take half a surrogate pair, and no true save has one. */
export function forEngine(save: string): unknown {
  const data = parsed(save) ?? null;
  return /\\ud[89a-f]/i.test(JSON.stringify(data).replaceAll("\\\\", "")) ? null : data;
}

/** Has the engine replay a save. A failure of the engine itself is thrown: it says nothing about the save. */
export async function loadSave(slot: string, { save, level }: Saved): Promise<Opened | Refusal> {
  const data = forEngine(save);
  if (data === null) return "damaged";
  try {
    const loaded = await request("load", { save: data });
    const expected = GAMES.find(({ id }) => slot.endsWith(id));
    if (loaded.view.level === level && (!expected || expected.id === gameOf(loaded.view)?.id)) return loaded;
    await request("close", { game: loaded.game });
    return "damaged";
  } catch (error) {
    if (!(error instanceof EngineError) || !error.id.startsWith("error-save-")) throw error;
    return error.id === "error-save-newer" ? "newer" : "damaged";
  }
}

export async function faultInSave(slot: string, saved: Saved): Promise<Refusal | null> {
  const loaded = await loadSave(slot, saved);
  if (typeof loaded === "string") return loaded;
  await request("close", { game: loaded.game });
  return null;
}
