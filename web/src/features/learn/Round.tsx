import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/messages";
import {
  isMidRound,
  isScoreDue,
  leaveScore,
  type Outcome,
  positionsDone,
  ROUND,
  roundAround,
  scoreOf,
} from "../../model/drills";
import { Companion } from "../../ui/art/Companion";
import { rescueFocus, tryFocus } from "../../ui/focus";
import { PrizeNews } from "../prizes/PrizeNews";
import { Pips } from "./Pips";
import { Question, type QuestionProps } from "./Question";
import "./round.css";

interface Props extends Pick<QuestionProps, "technique" | "bar" | "button"> {
  /** The ending's buttons. `again` begins another round. */
  ending(again: () => void, score: number): ComponentChildren;
}

function Score({ round, children }: { round: Outcome[]; children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => void tryFocus(heading.current), []);
  const right = scoreOf(round);
  return (
    <section class="round-score">
      <Companion mood={2 * right > ROUND ? "happy" : undefined} />
      <span aria-hidden="true">
        <Pips round={round} label="" />
      </span>
      <h2 ref={heading} tabIndex={-1}>
        {t("learn-score", { right, total: ROUND })}
      </h2>
      <PrizeNews />
      <div class="round-choices">{children}</div>
    </section>
  );
}

/** A whole screen: a technique's round of practice from where it was left, and its ending. */
export function Round({ ending, ...question }: Props) {
  const { technique, bar } = question;
  const begin = () => ({ number: positionsDone(technique) + 1, isOver: false });
  const end = () => ({ number: positionsDone(technique), isOver: true });
  const [{ number, isOver }, setPlace] = useState(isScoreDue(technique) ? end : begin);
  useLayoutEffect(() => {
    if (!isOver) return;
    return () => {
      leaveScore(technique, number);
      // The button that begins another round goes with the ending.
      queueMicrotask(() => rescueFocus(document.querySelector('.reasoning-board [tabindex="0"]')));
    };
  }, [isOver]);
  // What is stored decides, since another tab may have gone further.
  const onNext = () => setPlace(isMidRound(technique) ? begin() : end());
  if (!isOver) return <Question {...question} number={number} onNext={onNext} />;
  const round = roundAround(technique, number);
  return (
    <main class="sheet lesson">
      <header class="bar">{bar(null)}</header>
      <Score round={round}>{ending(() => setPlace(begin()), scoreOf(round))}</Score>
    </main>
  );
}
