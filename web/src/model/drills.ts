/** How far each technique has been practised. Its positions are numbered from 1, and are played in that order. */
import { batch } from "@preact/signals";
import { earn, earned } from "./earned";

export const ROUND = 5;

/** `clean` is right at the first tap, with no hint. */
export type Outcome = "clean" | "helped" | "open";

const keyOf = (technique: string, what: string) => `drill/${technique}/${what}`;
/** Each place in a round keeps the last position that went wrong there, so a reload wipes out no slip. */
const slipKey = (technique: string, number: number) => keyOf(technique, `slip-${number % ROUND}`);

export const positionsDone = (technique: string) => earned(keyOf(technique, "done"));
export const bestRound = (technique: string) => earned(keyOf(technique, "best"));
export const isPractised = (technique: string) => positionsDone(technique) >= ROUND;
export const isMidRound = (technique: string) => positionsDone(technique) % ROUND > 0;
export const placeInRound = (number: number) => (number - 1) % ROUND;
export const scoreOf = (round: Outcome[]) => round.filter((outcome) => outcome === "clean").length;

/** The round that a position is in. */
export function roundAround(technique: string, number: number): Outcome[] {
  return Array.from({ length: ROUND }, (_, place) => {
    const position = number - placeInRound(number) + place;
    if (position > positionsDone(technique)) return "open";
    return earned(slipKey(technique, position)) < position ? "clean" : "helped";
  });
}

export function slipAt(technique: string, number: number): void {
  if (number > positionsDone(technique)) earn(slipKey(technique, number), number);
}

export function finishPosition(technique: string, number: number): void {
  batch(() => {
    earn(keyOf(technique, "done"), number);
    earn(keyOf(technique, "best"), scoreOf(roundAround(technique, number)));
  });
}

/** A round has ended, and the player has not yet moved on from its score. */
export const isScoreDue = (technique: string) =>
  !isMidRound(technique) && earned(keyOf(technique, "scored")) < positionsDone(technique);
export const leaveScore = (technique: string, number: number) => earn(keyOf(technique, "scored"), number);

export const puzzlesOpened = (technique: string) => earned(keyOf(technique, "puzzles"));
export const countPuzzle = (technique: string, number: number) => earn(keyOf(technique, "puzzles"), number);
