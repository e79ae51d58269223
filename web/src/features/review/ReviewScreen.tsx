import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ReasoningBoard } from "../../board/reasoning/ReasoningBoard";
import { Reasons } from "../../board/reasoning/Reasons";
import { Sentence } from "../../board/reasoning/Sentence";
import { lineAbout, type Saying, spokenLine, spokenStep } from "../../board/reasoning/wording";
import { Stage } from "../../board/Stage";
import { markedGivens, symbolsOf } from "../../board/symbols";
import type { GameInfo } from "../../engine/catalogue";
import type { Review } from "../../engine/types";
import { t } from "../../i18n/messages";
import { clockText } from "../../i18n/time";
import { saveOf } from "../../model/games/copies";
import { type Game, gameAt, latestOn } from "../../model/games/games";
import { forEngine } from "../../model/games/loading";
import { migrated } from "../../model/games/migration";
import { presetOf } from "../../model/games/source";
import type { Intent } from "../../model/opening";
import { isForChildren } from "../../model/path";
import { reviewAddress } from "../../routing/addresses";
import { backArrow, goUpToGame, showAddress } from "../../routing/router";
import { announce } from "../../ui/announcer";
import { Icon } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import { Meter } from "../../ui/Meter";
import { ProblemScreen } from "../../ui/ProblemScreen";
import { Study, Verdict } from "../../ui/study/Study";
import { useAnswer } from "../../ui/study/useAnswer";
import { useScreen } from "../../ui/useScreen";
import { cellsAfter, historyOf, marksOf, momentLine, movesWhere } from "./moments";
import { Timeline } from "./Timeline";
import "./review.css";

/** A search that ends before the first of these needs no meter. */
const METER_STEPS = 50;

interface Props {
  game: GameInfo;
  saved: Game;
  save: unknown;
  review: Review;
  /** The move that the address names. */
  start: number | undefined;
}

function Moves({ game, saved, save, review, start }: Props) {
  const isTimed = !isForChildren(saved.source);
  const { board } = review;
  const moments = isTimed ? review.moments : review.moments.map((it) => ({ ...it, long: false }));
  const [firstFault] = movesWhere(moments, "fault");
  const shown = useSignal(
    Math.min(start ?? firstFault ?? movesWhere(moments, "long")[0] ?? 0, moments.length),
  );
  const move = shown.value;
  const moment = moments[move - 1];
  const played = {
    ...game,
    variant: board.variant,
    imported: Boolean(saved.source.puzzle),
    clues: review.clues,
  };
  const symbols = isTimed ? symbolsOf(played) : "cats";
  const progress = useSignal(0);
  const asked = moment?.fault ? { save, moment: move - 1 } : null;
  const { result, problem } = useAnswer("review_fault", asked, (fraction) => {
    // Drawing the screen anew in every frame would slow the search.
    progress.value = Math.floor(fraction * METER_STEPS) / METER_STEPS;
  });
  useLayoutEffect(() => {
    progress.value = 0;
  }, [move]);
  const explanation = result?.explanation;
  useScreen(t("page-title", { screen: t("review") }));

  const heading = (to: number) =>
    t(isTimed ? "review-move" : "review-move-untimed", {
      move: to,
      moves: moments.length,
      time: clockText(moments[to - 1]?.at_ms ?? 0),
    });
  const thinkAt = (to: number) => {
    const { long, think_ms = 0 } = moments[to - 1] ?? {};
    return long ? t("review-think", { time: clockText(think_ms) }) : "";
  };
  const spoken = (to: number) =>
    [
      t("said-sentence", { text: heading(to) }),
      ...[momentLine(moments[to - 1], board), ...historyOf(review, to, isTimed)].map((line) =>
        spokenLine(line, board, symbols),
      ),
      thinkAt(to),
    ].join(" ");
  const answers: Saying[] = [];
  if (result?.right) answers.push({ id: "review-right", args: { symbol: { value: result.right } } });
  if (result?.belongs) answers.push(lineAbout("review-belongs", board, ...result.belongs));
  const preface = result?.later ? [t("review-later")] : [];
  const worded = (line: Saying) => <Sentence line={line} board={board} symbols={symbols} />;
  // A cat that timed out had no place of its own, so there is nothing to prove.
  const unproved = result && !explanation && moment?.value !== undefined && t("review-unproved");

  useLayoutEffect(() => announce(spoken(move)), []);
  useLayoutEffect(() => {
    if (!explanation && !unproved) return;
    const why = explanation ? spokenStep(explanation.step, board, symbols) : [t("review-unproved")];
    announce(...answers.map((line) => spokenLine(line, board, symbols)), ...preface, ...why);
  }, [result]);

  if (problem) return <ProblemScreen message={problem} retry />;
  const back = backArrow("review-back", () => goUpToGame(saved));
  const keepPlace = () => showAddress(reviewAddress(saved.source, move), saved.key);
  const cells = cellsAfter(review, move);
  const history = historyOf(review, move, isTimed);
  return (
    <Study
      class="review"
      label={t("review")}
      page={move}
      bar={
        <>
          <Button look="round" icon="back" data-action="back" {...back} />
          <div class="bar-title">
            <h1 class="gradient-text">{t("review")}</h1>
            <p>{heading(move)}</p>
          </div>
          {moment?.lives !== undefined && (
            <span class="review-lives" role="img" aria-label={t("lives-label", { lives: moment.lives })}>
              <Icon name={moment.fault ? "heart-broken" : "heart"} />
              {moment.lives}
            </span>
          )}
        </>
      }
      board={
        <Stage>
          <ReasoningBoard
            board={board}
            symbols={symbols}
            position={explanation?.position ?? { cells, candidates: [] }}
            givens={explanation ? null : markedGivens(played)}
            step={explanation?.step}
            reveal="all"
            marks={marksOf(review, move, Boolean(explanation))}
          />
        </Stage>
      }
      controls={
        <Timeline
          moments={moments}
          move={move}
          spoken={spoken(move)}
          onSlide={(to) => {
            shown.value = to;
          }}
          onJump={(to) => {
            shown.value = to;
            announce(spoken(to));
          }}
        />
      }
    >
      {moment?.fault ? (
        <Verdict tone="bad" icon="close" text={worded(momentLine(moment, board))} />
      ) : (
        <p>{worded(momentLine(moment, board))}</p>
      )}
      {answers.length > 0 && (
        <Verdict tone="good" icon="check" text={answers.flatMap((line) => [worded(line), " "])} />
      )}
      {history.length > 0 && <p>{history.flatMap((line) => [worded(line), " "])}</p>}
      {moment?.long && <Verdict icon="clock" text={thinkAt(move)} />}
      {explanation && (
        <Reasons {...{ explanation, preface, board, symbols }} linksLesson onLeave={keepPlace} />
      )}
      {moment?.fault && !result && <p class="late">{t("coach-thinking")}</p>}
      {moment?.fault && !result && progress.value > 0 && (
        <Meter label={t("coach-thinking")} fraction={progress.value} />
      )}
      {unproved && <p>{unproved}</p>}
      {!firstFault && <Verdict tone="good" icon="sparkle" text={t("review-flawless")} />}
    </Study>
  );
}

/** Steps through a kept game, by default the latest of its shelf. The engine refuses one that can still be won. */
export function ReviewScreen({
  shelf,
  move,
  intent,
}: {
  shelf: string;
  move: number | undefined;
  intent: Intent;
}) {
  const found = useSignal<Game | null | undefined>(undefined);
  useLayoutEffect(() => {
    const find = () => {
      found.value = (typeof intent === "object" ? gameAt(intent.key) : latestOn(shelf)) ?? null;
    };
    migrated().then(find, find);
  }, []);
  const saved = found.value;
  const save = useMemo(() => saved && forEngine(saveOf(saved)), [saved]);
  const { result, problem } = useAnswer("review", saved ? { save } : null);
  if (saved === null || problem?.id === "error-review-unfinished")
    return <ProblemScreen message={{ id: "review-none" }} />;
  if (problem) return <ProblemScreen message={problem} retry />;
  if (!saved || !result) return <main class="study-screen" aria-busy="true" />;
  const game = presetOf(saved.source);
  if (result.clues.length !== game.size ** 2) return <ProblemScreen message={{ id: "error-save-damaged" }} />;
  return <Moves game={game} saved={saved} save={save} review={result} start={move} />;
}
