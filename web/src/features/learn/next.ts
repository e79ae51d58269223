import { isMidRound, isPractised } from "../../model/drills";

/** Its first round is under way. */
export const isBegun = (technique: string) => isMidRound(technique) && !isPractised(technique);

/** What to learn next: a lesson that was begun, or else the easiest that is still to do. */
export const nextAmong = (lessons: string[]) =>
  lessons.find(isBegun) ?? lessons.find((technique) => !isPractised(technique));
