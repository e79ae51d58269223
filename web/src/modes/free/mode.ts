import type { Effect } from "../../audio/effects";
import type { FreeLevel } from "../../engine/catalogue";
import type { FreeView, GameEvent } from "../../engine/types";
import { t } from "../../i18n/messages";
import type { LevelFact, Mode } from "../mode";
import { CARDS } from "./cards";
import { KEYS, usePlay } from "./play";

const EFFECT_OF: Partial<Record<GameEvent["type"], Effect>> = {
  placed: "right",
  wrong: "wrong",
  undone: "undo",
  hinted: "hint",
  noted: "note",
  stuck: "stuck",
  won: "won",
};

function levelFacts({ undos, hints }: FreeLevel): LevelFact[] {
  return [
    ["undo", undos === null ? t("level-free-undos") : t("level-undos", { undos })],
    ["hint", t("level-hints", { hints })],
  ];
}

export const free: Mode<FreeView, FreeLevel> = {
  usePlay,
  // The first two stand for ranges of keys, which `typedValue` reads.
  keys: { value: ["1–9"], note: ["Shift+1–9"], ...KEYS },
  sounds: ({ events }) => events.flatMap(({ type }) => EFFECT_OF[type] ?? []),
  ending: {
    facts: ({ hints_used }) => [[t("fact-hints"), hints_used]],
    newPuzzleLabel: "play-again",
    levelsLabel: "return",
    offersSamePuzzle: false,
  },
  levelFacts,
  takes: () => true,
  cards: CARDS,
};
