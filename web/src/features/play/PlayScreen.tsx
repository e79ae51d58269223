import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type Message, t } from "../../i18n/messages";
import { shelfOf } from "../../model/games/source";
import { type KeptGame, KeptGameContext } from "../../model/keptGame";
import { type Intent, openGame } from "../../model/opening";
import { messageOf, Problem } from "../../model/problem";
import { orderSpares } from "../../model/spares";
import type { LiveMode } from "../../modes/mode";
import { addressOf, type PlayRoute } from "../../routing/addresses";
import { showAddress } from "../../routing/router";
import { classes } from "../../ui/classes";
import { ProblemScreen } from "../../ui/ProblemScreen";
import { useScreen } from "../../ui/useScreen";
import { namesOf } from "../games/names";
import { joinRace } from "../share/race";
import { Game } from "./Game";
import { Loading } from "./Loading";
import { addressBefore } from "./leaving";
import { OtherTab } from "./OtherTab";
import { opensPaused } from "./returning";
import { pause } from "./useHolds";
import "./header.css";
import "./play.css";

export interface PlayProps {
  route: PlayRoute;
  intent: Intent;
}

/** Opens the game that a route names, and closes it on leaving. */
export function PlayScreen({ route, intent, mode }: PlayProps & { mode?: LiveMode }) {
  const opened = useSignal<KeptGame | null>(null);
  const problem = useSignal<Message | null>(null);
  const progress = useSignal(0);

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const onProgress = (fraction: number) => {
      progress.value = fraction;
    };
    openGame(route, intent, { signal, onProgress }).then(
      (kept) => {
        if (!kept) return;
        if (opensPaused()) pause(kept.session);
        showAddress(addressOf(kept.source), kept.key);
        if (!kept.source.run) void joinRace(kept);
        opened.value = kept;
        if (shelfOf(kept.source) === kept.game.id) orderSpares(kept.game, kept.source.level);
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

  const kept = opened.value;
  const session = kept?.session;
  const failure = problem.value ?? session?.failure.value;
  useScreen(t("page-title-play", namesOf(kept?.source ?? route.source)));
  if (failure) return <ProblemScreen message={failure} retry={!(failure instanceof Problem)} />;
  return (
    <main
      class={classes(
        "play-screen",
        Boolean(session?.holds.value.length) && session?.view.value.status === "playing" && "held",
      )}
      data-status={session?.status.value ?? "loading"}
    >
      <KeptGameContext.Provider value={kept}>
        {session ? (
          <Game session={session} mode={mode} />
        ) : (
          <Loading back={addressBefore(route.source)} progress={progress} />
        )}
      </KeptGameContext.Provider>
      {kept?.takenOver.value && session?.view.value.status === "playing" && <OtherTab />}
    </main>
  );
}
