import { useLayoutEffect, useState } from "preact/hooks";
import { request } from "../../engine/client";
import type { Methods } from "../../engine/types";
import type { Message } from "../../i18n/messages";
import { messageOf } from "../../model/problem";

interface Answer<Result> {
  result?: Result;
  problem?: Message;
}

/** The engine's answer to just this question: empty until it comes, and while `args` is null. */
export function useAnswer<M extends keyof Methods>(
  method: M,
  args: Methods[M]["args"] | null,
  onProgress: (fraction: number) => void = () => {},
): Answer<Methods[M]["result"]> {
  const question = JSON.stringify(args);
  const [latest, setLatest] = useState<Answer<Methods[M]["result"]> & { question?: string }>({});
  useLayoutEffect(() => {
    if (!args) return;
    const moot = new AbortController();
    // The hardest puzzles take a minute to rate, and no other question should wait for that.
    request(method, args, { signal: moot.signal, onProgress, background: method === "grade" }).then(
      (result) => setLatest({ question, result }),
      (error) => moot.signal.aborted || setLatest({ question, problem: messageOf(error) }),
    );
    return () => moot.abort();
  }, [question]);
  return latest.question === question ? latest : {};
}
