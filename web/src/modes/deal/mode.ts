import type { DealLevel } from "../../engine/catalogue";
import type { DealView } from "../../engine/types";
import { t } from "../../i18n/messages";
import type { Fact } from "../../ui/Facts";
import type { LevelFact, Mode } from "../mode";
import { CatsButton } from "./CatGuide";
import { CARDS } from "./cards";
import { flourishes, sounds } from "./feedback";
import { KEYS, usePlay } from "./play";

const catsAt = (chance: number) => (chance >= 0.1 ? "many" : chance > 0.05 ? "some" : "few");

function levelFacts({ piece_ms, cat_chance, hint }: DealLevel, relaxed: boolean): LevelFact[] {
  const facts: LevelFact[] = [
    piece_ms === null || relaxed
      ? ["relaxed", t("level-untimed")]
      : ["timer", t("level-timer", { seconds: piece_ms / 1000 })],
  ];
  if (cat_chance !== null) facts.push(["paw", t(`level-cats-${catsAt(cat_chance)}`)]);
  if (hint) facts.push(["hint", t("level-free-hints")]);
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
  levelGuide: ({ cat_chance }) => (cat_chance === null ? null : CatsButton),
  takes: ({ singles }) => singles,
  cards: CARDS,
};
