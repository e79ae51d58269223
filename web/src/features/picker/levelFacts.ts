import type { DealLevel, FreeLevel, LevelInfo } from "../../engine/catalogue";
import { t } from "../../i18n/messages";

/** A level in a few phrases, from the table that the engine plays by. */
export function levelFacts(info: LevelInfo, relaxed: boolean): string[] {
  return "undos" in info ? freeFacts(info) : dealFacts(info, relaxed);
}

function freeFacts({ level, clues, undos, hints }: FreeLevel): string[] {
  return [
    t("level-clues", { clues }),
    undos === null ? t("level-free-undos") : t("level-undos", { undos }),
    t("level-hints", { hints }),
    t(`level-reasoning-${level}`),
  ];
}

function dealFacts(info: DealLevel, relaxed: boolean): string[] {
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
