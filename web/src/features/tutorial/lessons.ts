/** When the how-to-play is open, and what the player has already been shown. */
import { effect, signal } from "@preact/signals";
import type { Cat, Rules } from "../../engine/types";
import { changeSettings, settings } from "../../model/settings";
import { visit } from "../../routing/router";

export type Topic = Rules | Cat;
export type Game = { rules: Rules; size: number };

export interface Lesson {
  game: Game;
  /** What the player was about to do. It follows however the lesson is closed. */
  next?: () => void;
}

export const lesson = signal<Lesson | null>(null);

export function hasSeen(topic: Topic): boolean {
  return settings.value[`seen-${topic}`];
}

export function markSeen(topic: Topic): void {
  changeSettings({ [`seen-${topic}`]: true });
}

export function teachFirst(game: Game, play: () => void): void {
  if (hasSeen(game.rules)) play();
  else lesson.value = { game, next: play };
}

export function closeLesson({ game, next }: Lesson): void {
  markSeen(game.rules);
  lesson.value = null;
  next?.();
}

// The browser's back button leaves the lesson along with its screen.
effect(() => {
  visit.value;
  lesson.value = null;
});
