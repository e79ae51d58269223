import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { playEffects } from "../../audio/speaker";
import { request } from "../../engine/client";
import type { Goal, Stars } from "../../engine/types";
import { t } from "../../i18n/messages";
import { useKeptGame } from "../../model/keptGame";
import {
  awardStars,
  chapterOf,
  isPassed,
  MOST_STARS,
  nextStage,
  STAGES,
  type Stage,
  stageAfter,
  starsOf,
} from "../../model/path";
import { PATH_ADDRESS, RUN_ADDRESS, stageAddress } from "../../routing/addresses";
import { go, goUp } from "../../routing/router";
import { announce } from "../../ui/announcer";
import { Companion } from "../../ui/art/Companion";
import { Icon, type IconName } from "../../ui/art/Icon";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { ClosingDialog } from "../play/ClosingDialog";
import { Confetti } from "../play/Confetti";
import { Ending } from "../play/Ending";
import { ReviewButton } from "../review/ReviewButton";
import { Star } from "./Stars";
import { playStage } from "./starting";
import { lastStage } from "./visits";

/** What each star asks for, and whether that is to do without the thing in the picture. */
const GOALS: Record<Goal, [icon: IconName, without: boolean]> = {
  finish: ["grid", false],
  "no-mistakes": ["alert", true],
  "no-help": ["hint", true],
};

function Goals({ stage, result: { stars, met } }: { stage: Stage; result: Stars }) {
  const { goals } = chapterOf(stage);
  // A test that had help earns fewer stars than it has met goals.
  const starred = goals.filter((goal) => met[goal]).slice(0, stars);
  return (
    <ul class="goals" aria-label={t("path-stars", { count: stars, total: MOST_STARS })} data-stars={stars}>
      {goals.map((goal, place) => (
        <li key={goal} class={classes(!met[goal] && "missed")} style={`--place:${place}`} data-goal={goal}>
          <Star won={starred.includes(goal)} />
          <span class={classes("goal-sign", GOALS[goal][1] && "without")}>
            <Icon name={GOALS[goal][0]} />
          </span>
          {t(`path-goal-${goal}`)}
          <span class="spoken-only">: {t(met[goal] ? "path-goal-met" : "path-goal-missed")}</span>
        </li>
      ))}
    </ul>
  );
}

/** Whether this ending is that of the whole Path: of its last stage, or of the last that had no star. */
const hasWalkedAll = (stage: Stage, isFirst: boolean) => !nextStage() && (isFirst || !stageAfter(stage));

function titleOf(stage: Stage, passed: boolean, isFirst: boolean): string {
  if (!stage.teaches) return passed ? "path-test-passed" : "path-test-failed";
  if (hasWalkedAll(stage, isFirst)) return "path-done";
  const { stages } = chapterOf(stage);
  return stage === stages[stages.length - 1] && stages.every(isPassed) ? "path-chapter-done" : "won-title";
}

/** The next stage. After the last come the stars that are still to be won, and then the run. */
function onwardFrom(stage: Stage, isFirst: boolean): [label: string, address: string] {
  const next = !hasWalkedAll(stage, isFirst) && stageAfter(stage);
  if (next) return ["path-next", stageAddress(next.id)];
  const unfinished = STAGES.find((it) => starsOf(it) < MOST_STARS);
  return unfinished ? ["path-more-stars", stageAddress(unfinished.id)] : ["runs-title", RUN_ADDRESS];
}

/** Keeps the stars that the engine gives the game, and shows them. */
export function StageEnding({ stage }: { stage: Stage }) {
  const { session } = useKeptGame();
  const result = useSignal<Stars | "refused" | null>(null);
  const open = useSignal(true);
  const isFirst = useMemo(() => starsOf(stage) === 0, []);
  useLayoutEffect(() => {
    lastStage.id = "";
    request("stars", { game: session.game, stage: stage.id }).then(
      (given) => {
        if (given.stars > starsOf(stage)) playEffects(Array(given.stars).fill("star"));
        awardStars(stage, given.stars);
        announce(t("path-stars", { count: given.stars, total: MOST_STARS }));
        result.value = given;
      },
      () => {
        result.value = "refused";
      },
    );
  }, []);
  const toggle = () => {
    open.value = !open.value;
  };

  if (!result.value) return null;
  // An edited address can put any puzzle under a stage's name. It ends like any other.
  if (result.value === "refused")
    return <Ending view={session.view.peek()} summary={session.summary.peek()} />;
  if (!open.value)
    return (
      <Button look="primary" class="show-result" icon="star" label={t("show-result")} onClick={toggle} />
    );
  const passed = result.value.stars >= stage.pass_stars;
  const [label, address] = onwardFrom(stage, isFirst);
  return (
    <>
      <ClosingDialog
        class={classes("stage-ending", passed && "won")}
        title={t(titleOf(stage, passed, isFirst))}
        art={<Companion mood={passed ? "happy" : "sad"} />}
        onClose={toggle}
      >
        <Goals stage={stage} result={result.value} />
        <div class="dialog-actions">
          <Button
            look="primary"
            class="wide onward"
            icon="next"
            label={t(label)}
            data-action="next-stage"
            onClick={() => go(address, { replace: true })}
          />
          <Button icon="reset" label={t("play-again")} data-action="again" onClick={() => playStage(stage)} />
          {!chapterOf(stage).children && <ReviewButton />}
          <Button icon="map" label={t("path-map")} data-action="map" onClick={() => goUp(PATH_ADDRESS)} />
        </div>
      </ClosingDialog>
      {passed && <Confetti />}
    </>
  );
}
