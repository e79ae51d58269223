import { useLayoutEffect, useState } from "preact/hooks";
import { ReasoningBoard } from "../../board/reasoning/ReasoningBoard";
import { Reasons } from "../../board/reasoning/Reasons";
import { Sentence } from "../../board/reasoning/Sentence";
import { spokenLine, spokenStep } from "../../board/reasoning/wording";
import { Stage } from "../../board/Stage";
import { chosenSymbols } from "../../board/symbols";
import { boardOf } from "../../engine/catalogue";
import { t } from "../../i18n/messages";
import { sentence } from "../../i18n/phrases";
import { FAMILIES, type Family } from "../../model/families";
import { learnAddress } from "../../routing/addresses";
import { go, goUp } from "../../routing/router";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { ProblemScreen } from "../../ui/ProblemScreen";
import { Study, Verdict } from "../../ui/study/Study";
import { useAnswer } from "../../ui/study/useAnswer";
import { useScreen } from "../../ui/useScreen";
import "./learn.css";

/** A lesson that brings no board of its own is on this one. */
const CLASSIC = boardOf(9);
const EXAMPLE = 0;
/** The stages of help: where to look, which technique, and the whole reasoning. */
const [LOOK, NAME, ALL] = [1, 2, 3];
const UNTRIED = { help: 0, tapped: null as number | null };

/** A lesson's idea is read a sentence at a time, like its example. */
const prefaceOf = (text: string): string[] => text.match(/[^.。]+[.。]?/g) ?? [];

export function LessonScreen({ family }: { family: Family }) {
  const [{ number, help, tapped }, setAttempt] = useState({ number: EXAMPLE, ...UNTRIED });
  const asked = useAnswer("lesson", { family, number });
  const judged = useAnswer("practise", tapped === null ? null : { family, number, cell: tapped });
  const [lesson, verdict] = [asked.result, judged.result];
  const board = lesson?.board ?? CLASSIC;
  // Colours do not add up.
  const symbols = board.cages.length > 0 ? "digits" : chosenSymbols(board.size);
  const title = t(`family-${family}`);
  useScreen(t("page-title", { screen: title }));

  const practising = number !== EXAMPLE;
  const part = t(practising ? "learn-practice" : "learn-example");
  const step = verdict?.step ?? lesson?.step;
  const told = !practising || help === ALL || Boolean(verdict?.step);
  const missed = verdict?.step === null;
  const question = t(lesson?.step.place.length ? "learn-ask-place" : "learn-ask-remove");
  const technique = `technique-${step?.technique}`;
  // A question may come with some of the help.
  const isGiven = (stage: number) =>
    Boolean(lesson?.given.some((given) => (given === "look" ? LOOK : NAME) === stage));
  const shows = (stage: number) => help >= stage || isGiven(stage);
  const spokenHelp = (stage: number): string[] => {
    if (!step) return [];
    if (stage === ALL) return spokenStep(step, board, symbols);
    return [stage === LOOK ? spokenLine(step.look, board, symbols) : sentence(technique)];
  };

  useLayoutEffect(() => {
    if (lesson && practising) announce(...[NAME, LOOK].filter(isGiven).flatMap(spokenHelp), question);
  }, [lesson]);
  useLayoutEffect(() => {
    if (verdict?.step) announce(t("tutor-done"), ...spokenStep(verdict.step, board, symbols));
    else if (verdict) announce(t("learn-miss"));
  }, [verdict]);

  const problem = asked.problem ?? judged.problem;
  if (problem) return <ProblemScreen message={problem} retry />;

  const show = (next: number) => setAttempt({ number: next, ...UNTRIED });
  const practise = () => lesson && show((number % (lesson.count - 1)) + 1);
  const helpMore = () => {
    if (!step || told) return;
    const next = [LOOK, NAME].find((stage) => !shows(stage)) ?? ALL;
    setAttempt({ number, help: next, tapped: null });
    announce(...spokenHelp(next));
  };
  const tap = (cell: number) => verdict?.step || setAttempt({ number, help, tapped: cell });
  const following = FAMILIES[FAMILIES.indexOf(family) + 1];

  return (
    <Study
      class="lesson"
      label={part}
      page={`${number} ${help} ${tapped}`}
      bar={
        <>
          <Button look="round" icon="back" label={t("learn-all")} onClick={() => goUp(learnAddress())} />
          <div class="bar-title">
            <h1 class="gradient-text">{title}</h1>
            <p>{part}</p>
          </div>
          {following && (
            <Button
              look="round"
              icon="next"
              label={t("learn-next")}
              data-action="next-lesson"
              onClick={() => go(learnAddress(following))}
            />
          )}
        </>
      }
      board={
        <Stage>
          <ReasoningBoard
            board={board}
            symbols={symbols}
            position={lesson?.position ?? { cells: [], candidates: [] }}
            step={step}
            reveal={told ? "all" : shows(LOOK) ? "look" : "none"}
            marks={missed && tapped !== null ? { [tapped]: "wrong" } : undefined}
            onTap={practising && lesson ? tap : undefined}
          />
        </Stage>
      }
      controls={
        <div class="study-buttons">
          {practising && (
            <>
              <Button label={t("learn-example")} data-action="example" onClick={() => show(EXAMPLE)} />
              <Button
                icon="hint"
                label={t("hint")}
                data-action="help"
                aria-disabled={told}
                onClick={helpMore}
              />
            </>
          )}
          <Button
            key="practise"
            look={told ? "primary" : "plain"}
            label={t(practising ? "learn-another" : "learn-practice")}
            data-action="practise"
            onClick={practise}
          />
        </div>
      }
    >
      {verdict?.step && <Verdict tone="good" icon="check" text={t("tutor-done")} />}
      {missed && <Verdict tone="bad" icon="close" text={t("learn-miss")} />}
      {step && !told && (
        <>
          {shows(NAME) && <b class="technique">{t(technique)}</b>}
          <h2>{question}</h2>
          {shows(LOOK) && (
            <p>
              <Sentence line={step.look} board={board} symbols={symbols} />
            </p>
          )}
          <p class="lesson-reminder">{t(`lesson-${family}`)}</p>
        </>
      )}
      {lesson && step && told && (
        <Reasons
          explanation={{ position: lesson.position, step }}
          preface={practising ? [] : prefaceOf(t(`lesson-${family}`))}
          board={board}
          symbols={symbols}
        />
      )}
    </Study>
  );
}
