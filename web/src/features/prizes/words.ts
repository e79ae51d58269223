import { PRIZES, VARIANT_GAMES } from "../../engine/catalogue";
import type { GameId, PrizeId } from "../../engine/types";
import { t } from "../../i18n/messages";
import { CHOICES } from "../../model/settings";
import { type Item, type Outfit, PRIZE_OF } from "../../model/wardrobe";

/** Those that share their wording with another. */
const WORDING: Partial<Record<PrizeId, string>> = {
  hex: "level",
  unaided: "level",
  "run-stage": "run-boards",
  "run-far": "run-boards",
  "run-score": "run-points",
  "run-high": "run-points",
};
const GAME: Partial<Record<PrizeId, GameId>> = { hex: "hex", "no-undo": "colours" };

export const prizeName = (id: PrizeId) => t(`prize-name-${id}`);

export function prizeHow(id: PrizeId): string {
  const { need = 1, level } = PRIZES.find((prize) => prize.id === id) ?? {};
  const variant = VARIANT_GAMES.find((game) => game.id === id)?.id;
  return t(`prize-how-${variant ? "variant" : (WORDING[id] ?? id)}`, {
    count: need,
    game: t(`game-name-${variant ?? GAME[id] ?? "sudoku"}`),
    level: level ? t(`level-name-${level}`) : "",
  });
}

export const newsTitle = ({ length: count }: PrizeId[]) =>
  count > 1 ? t("prize-new-several", { count }) : t("prize-new");

/** A long list is left to the prizes' screen. */
export const MOST_TOLD = 3;

export function broughtBy(ids: PrizeId[]): Item | undefined {
  return (Object.keys(PRIZE_OF) as Item[]).find((item) => ids.some((id) => PRIZE_OF[item] === id));
}

export const isOutfit = (item: Item): item is Outfit => CHOICES.outfit.includes(item as Outfit);

export const bringsText = (item: Item) =>
  t("prize-brings", { item: t(isOutfit(item) ? `setting-outfit-${item}` : `cat-name-${item}`) });

export function newsOf(ids: PrizeId[]): string[] {
  const item = broughtBy(ids);
  const lines = [
    newsTitle(ids),
    ...ids.slice(0, MOST_TOLD).map(prizeName),
    ...(item ? [bringsText(item)] : []),
  ];
  return lines.map((line) => `${line}.`);
}
