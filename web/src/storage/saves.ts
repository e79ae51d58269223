import { EngineError, request } from "../engine/client";
import type { Snapshot } from "../engine/types";
import type { Saved } from "./slots";
import { parsed } from "./store";

export type Refusal = "damaged" | "newer";

/** Has the engine replay a save. A failure of the engine itself is thrown: it says nothing about the save. */
export async function loadSave({ save }: Saved): Promise<Snapshot | Refusal> {
  const data = parsed(save);
  // MicroPython cannot take half a surrogate pair, and no true save has one.
  if (data === undefined || /\\ud[89a-f]/i.test(JSON.stringify(data).replaceAll("\\\\", "")))
    return "damaged";
  try {
    return await request("load", { save: data });
  } catch (error) {
    if (!(error instanceof EngineError) || !error.id.startsWith("error-save-")) throw error;
    return error.id === "error-save-newer" ? "newer" : "damaged";
  }
}
