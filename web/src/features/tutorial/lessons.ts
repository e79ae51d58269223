/** When the how-to-play is open, and what the player has already been shown. */
import { effect, signal } from "@preact/signals";
import { GAMES, type GameInfo, LEADING, variantsIn } from "../../engine/catalogue";
import type { Cat, Rules } from "../../engine/types";
import { records } from "../../model/records";
import { changeSettings, settings } from "../../model/settings";
import { modeOf } from "../../modes/registry";
import { visit } from "../../routing/router";
import { lastPointer, usingKeys } from "../../ui/input/modality";

type Variant = "x" | "windoku" | "jigsaw" | "killer";
export type Topic = Rules | Cat | Variant;
export type Game = { rules: Rules; size: number; variant?: string; imported?: boolean };

export interface Lesson {
  game: Game;
  /** What the player was about to do. It follows however the lesson is closed. */
  next?: () => void;
  /** Leaves out the cards that another board has taught. */
  ownOnly?: boolean;
}

export const lesson = signal<Lesson | null>(null);

export function hasSeen(topic: Topic): boolean {
  return settings.value[`seen-${topic}`];
}

/** Whoever has won by these rules, if only one board of a run, needs no offer to learn them. */
export function isNewTo(rules: Rules): boolean {
  if (hasSeen(rules)) return false;
  const ids: string[] = GAMES.filter((game) => game.rules === rules).map(({ id }) => id);
  return !records
    .peek()
    .some(({ game, status, run }) =>
      run ? rules === "deal" && run.boards > 0 : status === "won" && ids.includes(game),
    );
}

export function markSeen(...topics: Topic[]): void {
  changeSettings(Object.fromEntries(topics.map((topic) => [`seen-${topic}`, true])));
}

export const variantsOf = (game: Game) => variantsIn(game.variant).map(({ variant }) => variant as Variant);

/** The variants of a board whose rule the player has not been shown. */
export const newVariantsOf = (game: Game) => variantsOf(game).filter((variant) => !hasSeen(variant));

/** Whether this is a finger's or a pen's first game on a board that has cards of its own. */
function needsOwnCards(game: GameInfo): boolean {
  const hasOwn = modeOf(game).cards.some(({ fromSize = Infinity }) => game.size >= fromSize);
  const byHand = !usingKeys() && ["touch", "pen"].includes(lastPointer());
  return hasOwn && byHand && !records.peek().some((record) => record.game === game.id);
}

export function teachFirst(game: GameInfo, play: () => void): void {
  // A variant is for whoever knows its rules by playing, too.
  const ownOnly = game.variant === "classic" ? hasSeen(game.rules) : !isNewTo(game.rules);
  const isKnown = ownOnly && !needsOwnCards(game) && newVariantsOf(game).length === 0;
  // These are two taps from home, and offer their cards in the game.
  if (LEADING.includes(game.family) || isKnown) play();
  else lesson.value = { game, next: play, ownOnly };
}

export function closeLesson({ game, next, ownOnly }: Lesson): void {
  markSeen(...(ownOnly ? [] : [game.rules]), ...variantsOf(game));
  lesson.value = null;
  next?.();
}

// The browser's back button leaves the lesson along with its screen.
effect(() => {
  visit.value;
  lesson.value = null;
});
