import type { DealLevel } from "../../engine/catalogue";
import type { DealView } from "../../engine/types";
import { t } from "../../i18n/messages";
import type { Fact } from "../../ui/Facts";
import type { Mode } from "../mode";
import { CARDS } from "./cards";
import { flourishes, sounds } from "./feedback";
import { KEYS, usePlay } from "./play";

function levelFacts(info: DealLevel, relaxed: boolean): string[] {
  const { clues, lives, piece_ms, cat_chance, cat_within } = info;
  const facts = [t("level-clues", { clues }), t("level-lives", { lives })];
  facts.push(
    piece_ms === null || relaxed ? t("level-untimed") : t("level-timer", { seconds: piece_ms / 1000 }),
  );
  if (cat_chance !== null && cat_within !== null) {
    facts.push(t("level-cats", { percent: cat_chance * 100, pieces: cat_within }));
    if (relaxed) facts.push(t("level-no-curse"));
  }
  if (info.hint) facts.push(t("level-free-hints"));
  return facts;
}

function facts({ status, lives, mistakes, timeouts }: DealView): Fact[] {
  if (status === "won") return [[t("fact-lives"), lives]];
  return [
    [t("fact-mistakes"), mistakes],
    [t("fact-timeouts"), timeouts],
  ];
}

export const deal: Mode<DealView, DealLevel> = {
  usePlay,
  keys: KEYS,
  sounds,
  flourishes,
  ending: { facts, newPuzzleLabel: "new-puzzle", levelsLabel: "levels", offersSamePuzzle: true },
  levelFacts,
  takes: ({ singles }) => singles,
  cards: CARDS,
};
