import type { Effect } from "../../audio/effects";
import type { GameEvent, PaperLevel, PaperView } from "../../engine/types";
import { aidNames } from "../../i18n/aids";
import { t } from "../../i18n/messages";
import { listOf } from "../../i18n/phrases";
import type { Mode } from "../mode";
import { CARDS } from "./cards";
import { KEY_LIST } from "./keys";
import { usePlay } from "./play";

/** An entry has one sound, right or wrong. `wrong` comes only to a player who has chosen to be told. */
const EFFECT_OF: Partial<Record<GameEvent["type"], Effect>> = {
  placed: "enter",
  wrong: "wrong",
  marked: "note",
  painted: "note",
  bookmarked: "note",
  erased: "erase",
  undone: "undo",
  rewound: "undo",
  returned: "undo",
  redone: "redo",
  hinted: "hint",
  won: "won",
};

function effectOf(event: GameEvent): Effect | undefined {
  if (event.type !== "checked") return EFFECT_OF[event.type];
  if (event.cells.length === 0) return undefined;
  return event.wrong.length > 0 ? "wrong" : "right";
}

function helpUsed({ help, hints_used }: PaperView): string {
  return help.length > 0 ? listOf(aidNames(help, hints_used)) : t("help-none");
}

export const paper: Mode<PaperView, PaperLevel> = {
  usePlay,
  keys: {},
  keyList: { title: "game-name-sudoku", keys: KEY_LIST },
  sounds: ({ events }) => [...new Set(events.flatMap((event) => effectOf(event) ?? []))],
  ending: {
    facts: () => [],
    footnote: (view) => [t("fact-help"), helpUsed(view)],
    newPuzzleLabel: "new-puzzle",
    levelsLabel: "return",
    offersSamePuzzle: false,
  },
  levelFacts: () => [],
  takes: () => true,
  cards: CARDS,
};
