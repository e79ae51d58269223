import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { DealView, FreeView } from "../../engine/types";
import { openGame } from "../../game/opening";
import type { Session } from "../../game/session";
import type { Message } from "../../i18n/messages";
import { messageOf } from "../../i18n/problem";
import { type PlayRoute, playAddress } from "../../routing/addresses";
import { showAddress } from "../../routing/router";
import { DealGame } from "../deal/DealGame";
import { FreeGame } from "../free/FreeGame";
import { ProblemScreen } from "../ProblemScreen";
import { Loading } from "./Loading";
import "./play.css";

function Game({ session }: { session: Session }) {
  if (session.view.peek().rules === "free") return <FreeGame session={session as Session<FreeView>} />;
  return <DealGame session={session as Session<DealView>} />;
}

/** Opens the game that a route names, and closes it on leaving. */
export function PlayScreen({ route }: { route: PlayRoute }) {
  const opened = useSignal<Session | null>(null);
  const problem = useSignal<Message | null>(null);
  const progress = useSignal(0);

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const onProgress = (fraction: number) => {
      progress.value = fraction;
    };
    openGame(route, { signal, onProgress }).then(
      (session) => {
        if (signal.aborted) return session.close();
        const { level, seed, generator } = session.view.peek();
        showAddress(playAddress(route.game, level, seed, generator));
        opened.value = session;
      },
      (error) => {
        if (!signal.aborted) problem.value = messageOf(error);
      },
    );
    return () => {
      leaving.abort();
      opened.peek()?.close();
    };
  }, [route]);

  const session = opened.value;
  const failure = problem.value ?? session?.failure.value;
  if (failure) return <ProblemScreen message={failure} retry />;
  return (
    <main class="play-screen" data-status={session?.status.value ?? "loading"}>
      {session ? <Game session={session} /> : <Loading game={route.game} progress={progress} />}
    </main>
  );
}
