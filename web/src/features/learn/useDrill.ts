import { useLayoutEffect, useState } from "preact/hooks";
import { request } from "../../engine/client";
import { painted } from "../../engine/painted";
import type { Drill } from "../../engine/types";
import type { Message } from "../../model/message";
import { messageOf } from "../../model/problem";

/** The example, the position on show and the one after it, with one to spare. */
const KEPT = 4;
const asked = new Map<string, { answer: Promise<Drill>; drill?: Drill }>();

function ask(technique: string, number: number) {
  const key = `${technique} ${number}`;
  const entry = asked.get(key) ?? { answer: request("drill", { technique, number }) };
  asked.delete(key);
  asked.set(key, entry);
  for (const old of [...asked.keys()].slice(0, -KEPT)) asked.delete(old);
  entry.answer.then(
    (drill) => Object.assign(entry, { drill }),
    () => asked.delete(key),
  );
  return entry;
}

/** A technique's position. The `following` one is worked out while the player looks at this. */
export function useDrill(technique: string, number: number, following: number) {
  const key = `${technique} ${number}`;
  const [latest, setLatest] = useState<{ key?: string; drill?: Drill; problem?: Message }>({});
  useLayoutEffect(() => {
    let isWanted = true;
    ask(technique, number).answer.then(
      (drill) => {
        if (!isWanted) return;
        setLatest({ key, drill });
        // After the picture, which the engine would otherwise hold up.
        void painted().then(() => isWanted && ask(technique, following));
      },
      (error) => isWanted && setLatest({ key, problem: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return latest.key === key ? latest : { drill: asked.get(key)?.drill, problem: undefined };
}

/** The first wrong tap makes the engine find every instance, so one is tried while the player thinks. */
export function useWarmJudge(technique: string, number: number, drill: Drill | undefined): void {
  useLayoutEffect(() => {
    if (!drill) return;
    const changed = [...drill.step.place, ...drill.step.remove].map(([cell]) => cell);
    const cell = drill.position.cells.findIndex((value, at) => !value && !changed.includes(at));
    if (cell < 0) return;
    const moot = new AbortController();
    painted()
      .then(() => request("judge", { technique, number, cell }, { signal: moot.signal, background: true }))
      // A real tap meets any failure again, and shows it.
      .catch(() => {});
    return () => moot.abort();
  }, [drill]);
}
