import { type Signal, signal } from "@preact/signals";
import { EngineError, request } from "../../engine/client";
import type { RunGhost } from "../../engine/types";
import { useKeptGame } from "../../model/keptGame";

/** Null where there is nobody to race. */
type Ghost = RunGhost | "coming" | "refused" | null;

/** A second go at the same ghost need not replay it. */
let latest: { key: string; ghost: Signal<Ghost> } | undefined;

/** The replay makes all of the ghost's boards, so it goes on in the worker while the run begins. */
function summon(code: string, seed: string): Signal<Ghost> {
  const key = `${code} ${seed}`;
  if (latest?.key === key) return latest.ghost;
  const ghost = signal<Ghost>(null);
  const replay = async () => {
    if (!(await request("read_code", { text: code })).ghost) return;
    ghost.value = "coming";
    ghost.value = await request("run_ghost", { code, seed }, { background: true });
  };
  // Without its ghost, the run is still a run.
  replay().catch((error) => {
    ghost.value = error instanceof EngineError && error.id.startsWith("error-share-") ? "refused" : null;
  });
  latest = { key, ghost };
  return ghost;
}

export function useGhost(): Ghost {
  const { code, seed } = useKeptGame().source;
  return code ? summon(code, seed).value : null;
}
