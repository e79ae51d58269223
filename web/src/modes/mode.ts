/** What the page needs to know of a set of rules. Each folder beside this file exports one `Mode`. */

import type { ComponentChildren, ComponentType } from "preact";
import type { Effect } from "../audio/effects";
import type { Patch } from "../board/Flourish";
import type { Zoom } from "../board/Magnifier";
import type { LevelInfo } from "../engine/catalogue";
import type { Cat, Checked, View } from "../engine/types";
import type { Change, Session } from "../model/session";
import type { IconName } from "../ui/art/Icon";
import type { Fact } from "../ui/Facts";
import type { Keys } from "../ui/input/keys";
import type { Remarks } from "../ui/remarks";
import type { Card } from "./parts/practice/card";

/** Something in play that a player is told about the first time that they meet it. */
export interface Novelty {
  topic: Cat;
  /** Tells one meeting from the next. */
  turn: number;
  picture: ComponentChildren;
  text: string;
}

export type LevelFact = [icon: IconName, words: string];

/** What a mode puts into the frame of a live game. */
export interface Play {
  remarks: Remarks;
  /** Stands in the message line while there is no remark. */
  prompt: string;
  hud?: ComponentChildren;
  board: ComponentChildren;
  /** Given where the board is too fine for the screen, and can be drawn large. */
  zoom?: Zoom | null;
  palette?: ComponentChildren;
  tools: ComponentChildren;
  /** Reset leads the row of tools. Otherwise it keeps to a corner of the seed bar. */
  resetIsTool?: boolean;
  hidesClock?: boolean;
  /** Covers the message line and the seed bar. */
  panel?: ComponentChildren;
  novelty?: Novelty | null;
  /** Offers the ways out of a game that goes on but can no longer be won. */
  deadEnd?: { reason: string; dismiss(): void } | null;
  /** Lies over the board. */
  overlay?: ComponentChildren;
  /** What takes the place of the frame's own parts, in a run or a stage of the Path. */
  instead?: Partial<Record<"race" | "seedBar" | "pauseButtons" | "tips" | "ending", ComponentChildren>>;
  /** A class for the frame. */
  look?: string;
}

/** As much of a mode as a live game needs. */
export type LiveMode<V extends View = View> = Pick<Mode<V>, "usePlay" | "sounds" | "flourishes">;

export interface Mode<V extends View = View, Level extends LevelInfo = LevelInfo> {
  /** A hook. It owns the view's state of the game, such as the selection, and obeys `keys`. */
  usePlay(session: Session<V>): Play;
  /** Its own commands, beside those of every game. The help screen words each as `key-COMMAND`. */
  keys: Keys;
  /** For a mode with many: a list of their own in the help screen, under the ids of their words. */
  keyList?: { title: string; keys: Keys };
  sounds(change: Change<V>): Effect[];
  /** Beside the light for a finished unit and for a win, which every game has. */
  flourishes?(change: Change<V>): Patch[];
  ending: {
    /** The figures that follow the time. */
    facts(view: V): Fact[];
    /** A fact too long for a tile, in a line under the others. */
    footnote?(view: V): Fact;
    /** The ids of the words on the buttons that lead to another puzzle and back to the levels. */
    newPuzzleLabel: string;
    levelsLabel: string;
    offersSamePuzzle: boolean;
  };
  /** What a level's picture does not show, from the table that the engine plays by. Its feel is worded `level-feel-RULES-LEVEL`. */
  levelFacts(level: Level, relaxed: boolean): LevelFact[];
  /** A control under the level cards that explains what their facts speak of, if that needs explaining. */
  levelGuide?(level: Level): ComponentType<{ class?: string }> | null;
  /** Whether it can play an imported puzzle that has one solution. Its button is worded `import-play-RULES`. */
  takes(checked: Checked): boolean;
  /** The how-to-play, after the card that states the rule of Sudoku. */
  cards: readonly Card[];
}
