import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type Message, t } from "../../i18n/messages";
import { type KeptGame, KeptGameContext } from "../../model/keptGame";
import { openGame } from "../../model/opening";
import { messageOf } from "../../model/problem";
import { orderSpares } from "../../model/spares";
import type { PlayRoute } from "../../routing/addresses";
import { type Intent, showAddress } from "../../routing/router";
import { classes } from "../../ui/classes";
import { ProblemScreen } from "../../ui/ProblemScreen";
import { useScreen } from "../../ui/useScreen";
import { sizeText } from "../import/lines";
import { joinRace } from "../share/race";
import { Game } from "./Game";
import { Loading } from "./Loading";
import { addressBefore } from "./leaving";
import { OtherTab } from "./OtherTab";
import { warmUp } from "./warmUp";
import "./play.css";

/** Opens the game that a route names, and closes it on leaving. */
export function PlayScreen({ route, intent }: { route: PlayRoute; intent: Intent }) {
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
        showAddress(kept.address);
        void joinRace(kept);
        opened.value = kept;
        if (route.slot === route.game.id) orderSpares(route.game, kept.session.view.peek().level);
      },
      (error) => {
        if (!signal.aborted) problem.value = messageOf(error);
      },
    );
    warmUp();
    return () => {
      leaving.abort();
      opened.peek()?.session.close();
    };
  }, [route]);

  const kept = opened.value;
  const session = kept?.session;
  const failure = problem.value ?? session?.failure.value;
  const level = t(`level-name-${session?.view.peek().level ?? route.level}`);
  const named = route.extras.puzzle
    ? { game: t("import"), level: sizeText(route.game.size) }
    : { game: t(`game-name-${route.game.id}`), level };
  useScreen(t("page-title-play", named));
  if (failure) return <ProblemScreen message={failure} retry />;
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
          <Game session={session} />
        ) : (
          <Loading back={addressBefore(route.game, Boolean(route.extras.puzzle))} progress={progress} />
        )}
      </KeptGameContext.Provider>
      {kept?.takenOver.value && session?.view.value.status === "playing" && <OtherTab />}
    </main>
  );
}
