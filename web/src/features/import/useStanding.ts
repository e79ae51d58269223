/** What the engine makes of the draft: first of its board, and then, if that is whole, of its puzzle. */
import { type Signal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { boardOf } from "../../engine/catalogue";
import type { BoardData, Checked, CluesArgs, Flaw, Sketched } from "../../engine/types";
import type { Message } from "../../i18n/messages";
import { useAnswer } from "../../ui/study/useAnswer";
import { draft, drawing } from "./draft";
import { has } from "./drawing";
import { clueCount } from "./lines";
import { isReading } from "./reading";
import { inHand, isUnsettled } from "./tools/cages";

export interface Standing {
  board: BoardData;
  /** Absent for the usual board. */
  sketched: Sketched | undefined;
  flaws: Flaw[];
  /** The puzzle on its board, once there is something to check. */
  asked: CluesArgs | null;
  checked: Checked | undefined;
  problem: Message | undefined;
  progress: Signal<number>;
}

export function useStanding(): Standing {
  const puzzle = draft.value;
  const { layer, ...sketch } = drawing.value;
  const isUsual = sketch.variant === "classic" && !sketch.frame;
  const { result: fresh, problem: refused } = useAnswer("sketch", isUsual ? null : sketch);
  const isBusy = layer === "cages" && isUnsettled.value;

  // The answer before stays on show for the moment that the next one takes.
  const last = useRef<{ sketched: Sketched; flaws: Flaw[] } | undefined>(undefined);
  if (fresh) {
    const spared = (isBusy && inHand.value?.cells) || [];
    const flaws = fresh.flaws.filter(({ cells }) => !spared.includes(cells[0]));
    last.current = { sketched: fresh, flaws };
  } else if (isUsual || refused || last.current?.sketched.board.size !== sketch.size)
    last.current = undefined;

  const hasContent = clueCount(puzzle) > 0 || has(sketch, "killer") || Boolean(sketch.frame?.marks);
  const isCaging = layer === "cages" && fresh?.uncaged !== 0;
  const named = isUsual ? {} : fresh?.named;
  // What is being read will take this puzzle's place, so it must not wait for its verdict.
  const asked = named && hasContent && !isCaging && !isReading.value ? { puzzle, ...named } : null;
  const progress = useSignal(0);
  const { result: first, problem } = useAnswer("check", asked, (fraction) => {
    progress.value = fraction;
  });
  // "No solution" is said at once, and the clues to blame follow.
  const blamed = useAnswer("check", asked && first?.verdict === "none" ? { ...asked, blame: true } : null);
  return {
    board: last.current?.sketched.board ?? boardOf(sketch.size),
    sketched: last.current?.sketched,
    flaws: last.current?.flaws ?? [],
    asked,
    checked: blamed.result ?? first,
    problem: refused ?? problem,
    progress,
  };
}
