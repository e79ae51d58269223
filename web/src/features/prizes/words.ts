export const newsTitle = ({ length: count }: PrizeId[]) =>
  count > 1 ? t("prize-new-several", { count }) : t("prize-new");

/** A long list is left to the prizes' screen. */
export const MOST_TOLD = 3;

export const newsOf = (ids: PrizeId[]): string[] => [
  `${newsTitle(ids)}.`,
  ...ids.slice(0, MOST_TOLD).map((id) => `${prizeName(id)}.`),
];

import { PRIZES, VARIANT_GAMES } from "../../engine/catalogue";
import type { GameId, PrizeId } from "../../engine/types";
import { t } from "../../i18n/messages";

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
