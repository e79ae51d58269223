/** The cats and outfits that prizes bring, and which of them the player has chosen. */
import { computed } from "@preact/signals";
import type { PrizeId } from "../engine/types";
import { hasPrize } from "./prizes";
import { type Settings, settings } from "./settings";

export type CompanionId = Exclude<Settings["companion"], "any">;
export type Outfit = Settings["outfit"];
export type Item = Settings["companion"] | Outfit;

/** Whatever is not here is everybody's. */
export const PRIZE_OF: Partial<Record<Item, PrizeId>> = {
  lucky: "path-chapter",
  sleepy: "daily",
  robot: "all-variants",
  "bow-tie": "first-win",
  scarf: "path-stars",
  glasses: "round",
  headphones: "run-combo",
  mortarboard: "family",
  pirate: "run-stage",
  helmet: "run-far",
  crown: "path-end",
};

export function isEarned(item: Item): boolean {
  const prize = PRIZE_OF[item];
  return !prize || hasPrize(prize);
}

/** A choice that is not earned stays stored, and counts once it is. */
export const chosenCat = computed(() =>
  isEarned(settings.value.companion) ? settings.value.companion : "any",
);
export const outfit = computed(() => (isEarned(settings.value.outfit) ? settings.value.outfit : "none"));

const VISITORS = ["joker", "spy", "life", "curse"] as const;
/** The cat of this page load, for a player who has chosen none. */
const visitor = VISITORS[Math.floor(Math.random() * VISITORS.length)];

export const companion = computed<CompanionId>(() => (chosenCat.value === "any" ? visitor : chosenCat.value));
