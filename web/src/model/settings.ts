import { computed } from "@preact/signals";
import { GAMES } from "../engine/catalogue";
import type { Rules } from "../engine/types";
import { readChecked } from "./storage/checked";
import { SETTINGS } from "./storage/keys";
import { isObject } from "./storage/shapes";
import { write } from "./storage/store";

const RULES_SEEN = Object.fromEntries(GAMES.map(({ rules }) => [`seen-${rules}`, [false, true]])) as Record<
  `seen-${Rules}`,
  [false, true]
>;

/** Every setting with its choices. The first is the default. */
export const CHOICES = {
  theme: ["own", "pastel", "dark", "crt", "contrast"],
  symbols: ["own", "digits", "colours"],
  markGivens: ["own", "on", "off"],
  keepColour: [false, true],
  checking: ["clashes", "none", "wrong"],
  candidates: [false, true],
  digitFirst: [false, true],
  clock: [true, false],
  expert: [false, true],
  centreNotes: [false, true],
  tints: [false, true],
  language: ["browser", "en", "de", "pl", "es", "ru", "tr", "fr", "nb", "zh"],
  music: [true, false],
  effects: [true, false],
  patterns: [false, true],
  relaxed: [false, true],
  motion: ["system", "on", "off"],
  companion: ["any", "joker", "spy", "life", "curse", "frog", "flower", "lucky", "sleepy", "robot"],
  outfit: ["none", "bow-tie", "scarf", "glasses", "headphones", "mortarboard", "pirate", "helmet", "crown"],
  // Not choices, but what the player has been taught. Kept here so that a backup carries it.
  ...RULES_SEEN,
  "seen-x": [false, true],
  "seen-windoku": [false, true],
  "seen-jigsaw": [false, true],
  "seen-killer": [false, true],
  "seen-joker": [false, true],
  "seen-spy": [false, true],
  "seen-life": [false, true],
  "seen-curse": [false, true],
  "seen-backup": [false, true],
  "seen-restore": [false, true],
} as const;

export type Settings = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

const stored = () => readChecked(SETTINGS, isObject, "settings-damaged") ?? {};

/** A missing or unknown choice means the default. */
export function settingsIn(found: Record<string, unknown>): Settings {
  const entries = Object.entries<readonly unknown[]>(CHOICES).map(([name, choices]) => [
    name,
    choices.includes(found[name]) ? found[name] : choices[0],
  ]);
  return Object.fromEntries(entries);
}

// As text, so that a write which changes nothing redraws nothing.
const chosen = computed(() => JSON.stringify(settingsIn(stored())));

export const settings = computed<Settings>(() => JSON.parse(chosen.value));

export function changeSettings(changes: Partial<Settings>): void {
  write(SETTINGS, JSON.stringify({ ...stored(), ...changes }));
}
