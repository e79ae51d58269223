import { computed, useSignal } from "@preact/signals";
import { useContext, useLayoutEffect } from "preact/hooks";
import { playEffects } from "../../audio/speaker";
import { painted } from "../../engine/painted";
import type { Prize, PrizeId } from "../../engine/types";
import { earnings } from "../../model/earned";
import { judge } from "../../model/judging";
import { KeptGameContext } from "../../model/keptGame";
import { announce } from "../../ui/announcer";
import { newsOf } from "./words";

/** Prizes whose verdict came after the player had moved on. They wait for the next occasion. */
const untold: PrizeId[] = [];

const stars = computed(() =>
  String(Object.entries(earnings.value).filter(([key]) => key.startsWith("path/"))),
);

/** Asks for the prizes as a component appears, and tells of the new ones. */
export function useVerdict(): { standing: Prize[]; fresh: PrizeId[] } {
  const game = useContext(KeptGameContext);
  const standing = useSignal<Prize[]>([]);
  const fresh = useSignal<PrizeId[]>([]);
  useLayoutEffect(() => {
    let isShown = true;
    let hasAsked = false;
    const ask = async () => {
      // The move that ended the board is drawn first.
      await painted();
      // Whatever the records prove is found again next time.
      const verdict = await judge(isShown ? game : null).catch(() => null);
      untold.push(...(verdict?.fresh ?? []));
      if (!verdict || !isShown) return;
      standing.value = verdict.standing;
      if (untold.length === 0) return;
      // An ending has a tune of its own.
      if (game?.session.view.peek().status === "playing") playEffects(["prize"]);
      announce(...newsOf(untold));
      fresh.value = [...fresh.peek(), ...untold.splice(0)];
    };
    // A stage's stars may come after its ending. Those of another tab are that tab's news.
    const stop = stars.subscribe(() => {
      if (!hasAsked || document.hasFocus()) void ask();
      hasAsked = true;
    });
    return () => {
      isShown = false;
      stop();
    };
  }, []);
  return { standing: standing.value, fresh: fresh.value };
}
