import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { drawingOf } from "../../board/reasoning/drawingOf";
import { ReasoningBoard } from "../../board/reasoning/ReasoningBoard";
import { Reasons } from "../../board/reasoning/Reasons";
import { Sentence } from "../../board/reasoning/Sentence";
import { spokenLine, spokenStep } from "../../board/reasoning/wording";
import { Stage } from "../../board/Stage";
import type { Line } from "../../engine/types";
import { t } from "../../i18n/messages";
import { finishPosition, placeInRound, ROUND, roundAround, slipAt } from "../../model/drills";
import { familyOfLesson } from "../../model/families";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { tryFocus } from "../../ui/focus";
import { secondTapGuard } from "../../ui/input/doubleTap";
import { ProblemScreen } from "../../ui/ProblemScreen";
import { Study, Verdict } from "../../ui/study/Study";
import { useAnswer } from "../../ui/study/useAnswer";
import { about } from "./about";
import { settingOf } from "./boards";
import { drawingOfMarks, hasMarks, patternOf, withRings } from "./drawings";
import { Pips } from "./Pips";
import { useDrill, useWarmJudge } from "./useDrill";

/** The stages of help: where to look, the cells of the pattern, and the whole reasoning. */
const [LOOK, PATTERN, ALL] = [1, 2, 3];
const UNTRIED = { help: 0, tapped: null as number | null };

export interface QuestionProps {
  technique: string;
  number: number;
  /** The screen's header, around the round's progress. */
  bar(progress: ComponentChildren): ComponentChildren;
  /** Stands before Hint and Next. */
  button?: ComponentChildren;
  onNext(): void;
}

/** One position of a round, from the question to its reasoning. */
export function Question({ technique, number, bar, button, onNext }: QuestionProps) {
  const [attempt, setAttempt] = useState({ number, ...UNTRIED });
  const { help, tapped } = attempt.number === number ? attempt : UNTRIED;
  const { drill, problem } = useDrill(technique, number, number + 1);
  const judged = useAnswer("judge", tapped === null ? null : { technique, number, cell: tapped });
  useWarmJudge(technique, number, tapped === null && help < ALL ? drill : undefined);
  const { step: found, miss } = judged.result ?? {};
  const { board, symbols, position } = settingOf(drill);
  const repeats = useMemo(() => secondTapGuard<string>(), []);
  const controls = useRef<HTMLDivElement>(null);

  const step = found ?? drill?.step;
  const told = help === ALL || Boolean(found);
  const shown = Math.max(help, drill?.given.includes("look") ? LOOK : 0);
  const pattern = drill ? patternOf(drill.step) : [];
  const patternLine: Line = { id: "learn-pattern", args: { cells: { cells: pattern } } };
  const hints = step ? [step.look, patternLine].slice(0, shown) : [];
  const question = drill ? t(`learn-ask-${drill.asks}`) : "";
  const progress = t("learn-position", { number: placeInRound(number) + 1, total: ROUND });
  const spoken = (line: Line) => spokenLine(line, board, symbols);

  useLayoutEffect(() => {
    if (drill) announce(progress, question, ...hints.map(spoken));
  }, [drill]);
  useLayoutEffect(() => {
    if (found) {
      finishPosition(technique, number);
      announce(t("tutor-done"), ...spokenStep(found, board, symbols));
      tryFocus(controls.current?.lastElementChild ?? null);
    } else if (miss) announce(...miss.lines.map(spoken));
    // A tap on a filled cell is a look at its value, and no answer.
    if (miss && tapped !== null && !position.cells[tapped]) slipAt(technique, number);
  }, [judged.result]);

  const failure = problem ?? judged.problem;
  if (failure) return <ProblemScreen message={failure} retry />;

  const helpMore = (click: MouseEvent) => {
    if (!step || told || repeats("hint", click)) return;
    const stage = shown === LOOK && pattern.length === 0 ? ALL : shown + 1;
    setAttempt({ number, help: stage, tapped: null });
    slipAt(technique, number);
    if (stage === ALL) {
      finishPosition(technique, number);
      announce(...spokenStep(step, board, symbols));
    } else announce(spoken(stage === LOOK ? step.look : patternLine));
  };
  const goOn = ({ detail }: MouseEvent) => {
    if (!told) return;
    // A keyboard goes back to the board, where the next answer is given.
    if (detail === 0) tryFocus(document.querySelector('.reasoning-board [tabindex="0"]'));
    onNext();
  };
  const look = drill && shown ? drawingOf(board, drill, "look") : null;
  const hinted = look && shown === PATTERN && !told ? withRings(look, pattern) : undefined;
  // A verdict with nothing to draw leaves the hints on the board.
  const marked = miss && hasMarks(miss) ? drawingOfMarks(board, miss) : hinted;
  const unsaid = hints.filter((hint) => !miss?.lines.some((line) => spoken(line) === spoken(hint)));
  const say = (lines: Line[]) =>
    lines.map((line, index) => (
      <span key={index}>
        <Sentence {...{ line, board, symbols }} />{" "}
      </span>
    ));

  return (
    <Study
      class="lesson"
      label={t("learn-practice")}
      page={`${number} ${help} ${tapped}`}
      bar={bar(<Pips round={roundAround(technique, number)} at={placeInRound(number)} label={progress} />)}
      board={
        <Stage>
          <ReasoningBoard
            {...{ board, symbols, position, step }}
            reveal={told ? "all" : shown ? "look" : "none"}
            instead={marked}
            marks={miss && tapped !== null && !position.cells[tapped] ? { [tapped]: "wrong" } : undefined}
            onTap={(cell) => drill && !told && setAttempt({ number, help, tapped: cell })}
          />
        </Stage>
      }
      controls={
        <div class="study-buttons" ref={controls}>
          {button}
          <Button icon="hint" label={t("hint")} data-action="help" aria-disabled={told} onClick={helpMore} />
          <Button
            look={told ? "primary" : "plain"}
            label={t("tutor-next")}
            data-action="next-position"
            aria-disabled={!told}
            // The key that gave the answer may still be down.
            onKeyDown={(press) => press.repeat && press.key === "Enter" && press.preventDefault()}
            onClick={goOn}
          />
        </div>
      }
    >
      {found && <Verdict tone="good" icon="check" text={t("tutor-done")} />}
      {miss && <Verdict tone="bad" icon="close" text={say(miss.lines)} />}
      {drill && !told && (
        <>
          <h2>{question}</h2>
          {unsaid.length > 0 && <Verdict icon="hint" text={say(unsaid)} />}
          <p class="lesson-reminder">{t(`lesson-${familyOfLesson(technique)}`)}</p>
          <p>{about(technique)}</p>
        </>
      )}
      {step && told && <Reasons explanation={{ position, step }} board={board} symbols={symbols} />}
    </Study>
  );
}
