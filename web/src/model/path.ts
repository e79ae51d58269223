/** How far the player has come along the engine's table of chapters and stages. */
import { PATH } from "../engine/catalogue";
import type { ChapterInfo, StageInfo } from "../engine/types";
import { earn, earned } from "./earned";

export type Chapter = ChapterInfo;
/** A chapter's test is a stage too, one that teaches nothing. */
export type Stage = StageInfo;

export const CHAPTERS = PATH;
/** In the order of the trail, without the tests. */
export const STAGES = CHAPTERS.flatMap(({ stages }) => stages);
export const MOST_STARS = 3;

const BY_ID = new Map(
  CHAPTERS.flatMap((chapter) =>
    [...chapter.stages, chapter.test].map((stage) => [stage.id, { stage, chapter }] as const),
  ),
);

export const stageOf = (id: string | null | undefined) => BY_ID.get(id ?? "")?.stage;
export const chapterOf = (stage: Stage) => BY_ID.get(stage.id)?.chapter as Chapter;
export const isForChildren = ({ stage }: { stage?: string | undefined }) =>
  Boolean(BY_ID.get(stage ?? "")?.chapter.children);
export const numberOf = (stage: Stage) => STAGES.indexOf(stage) + 1;

const keyOf = (stage: Stage) => `path/${stage.id}/stars`;
export const starsOf = (stage: Stage) => Math.min(earned(keyOf(stage)), MOST_STARS);
export const awardStars = (stage: Stage, count: number) => earn(keyOf(stage), count);

export const tallyOf = (stages: Stage[]) => ({
  count: stages.reduce((sum, stage) => sum + starsOf(stage), 0),
  total: stages.length * MOST_STARS,
});

export const isPassed = (stage: Stage) => starsOf(stage) >= stage.pass_stars;
const anyPassed = (ids: string[]) => ids.flatMap((id) => stageOf(id) ?? []).some(isPassed);
const isTestedOut = (stage: Stage) => anyPassed(chapterOf(stage).opened_by);

export const isOpen = (stage: Stage) =>
  stage.after.length === 0 || anyPassed([stage.id, ...stage.after]) || isTestedOut(stage);

const isDue = (stage: Stage) => isOpen(stage) && !isPassed(stage);

/** The stage that the player stands on, until all are passed. Chapters that were tested out of come last. */
export function nextStage(): Stage | undefined {
  const due = STAGES.filter(isDue);
  return due.find((stage) => !isTestedOut(stage)) ?? due[0];
}

/** Where an ending leads. After a test that is not passed, that is into its chapter, or as near as is open. */
export function stageAfter(stage: Stage): Stage | undefined {
  const { stages } = chapterOf(stage);
  if (!stage.teaches && !isPassed(stage)) return stages.find(isDue) ?? nextStage();
  const following = STAGES[numberOf(stage.teaches ? stage : stages[stages.length - 1])];
  return following && isOpen(following) ? following : nextStage();
}
