import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { request } from "../../engine/client";
import { t } from "../../i18n/messages";
import { countPuzzle, puzzlesOpened } from "../../model/drills";
import { importedSource } from "../../model/games/source";
import { messageOf, Problem } from "../../model/problem";
import { addressOf, lessonAddress } from "../../routing/addresses";
import { go, settleRoute, visit } from "../../routing/router";
import { useScreen } from "../../ui/useScreen";
import { Loading } from "../play/Loading";

/** Shows while the engine finds a puzzle that needs the technique, and then gives way to its game. */
export function WholePuzzleScreen({ technique }: { technique: string }) {
  const progress = useSignal(0);
  useScreen(t("page-title", { screen: t(`technique-${technique}`) }));
  useLayoutEffect(() => {
    const arrival = visit.peek().number;
    const left = new AbortController();
    const number = puzzlesOpened(technique) + 1;
    const onProgress = (fraction: number) => {
      progress.value = fraction;
    };
    request("drill_puzzle", { technique, number }, { signal: left.signal, onProgress })
      .then((found) => {
        if (!found) throw new Problem("error-request", { given: technique });
        countPuzzle(technique, number);
        const source = importedSource("paper", found.puzzle, undefined, { board: found.board_code });
        go(addressOf({ ...source, lesson: technique }), { replace: true });
      })
      .catch((error) => {
        if (!left.signal.aborted) settleRoute(arrival, { screen: "problem", message: messageOf(error) });
      });
    return () => left.abort();
  }, [technique]);
  return (
    <main class="whole-puzzle" data-status="loading">
      <Loading back={lessonAddress(technique)} progress={progress} />
    </main>
  );
}
