import { computed, signal } from "@preact/signals";
import { isObject } from "./storage/shapes";
import { outsideChanges, readChecked, write } from "./storage/store";

/** Every setting with its choices. The first is the default. */
export const CHOICES = {
  theme: ["own", "pastel", "crt", "contrast"],
  symbols: ["own", "digits", "colours"],
  markGivens: ["own", "on", "off"],
  keepColour: [false, true],
  language: ["browser", "en", "de", "pl", "es", "ru", "tr", "fr", "nb", "zh"],
  music: [true, false],
  effects: [true, false],
  patterns: [false, true],
  relaxed: [false, true],
  motion: ["system", "on", "off"],
  // Not choices, but what the player has been taught. Kept here so that a backup carries it.
  "seen-deal": [false, true],
  "seen-free": [false, true],
  "seen-joker": [false, true],
  "seen-spy": [false, true],
  "seen-life": [false, true],
  "seen-curse": [false, true],
} as const;

export type Settings = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export const SETTINGS = "settings";
const ownChanges = signal(0);

const stored = () => readChecked(SETTINGS, isObject, "settings-damaged") ?? {};

// As text, so that an unrelated change in another tab redraws nothing.
const chosen = computed(() => {
  ownChanges.value + outsideChanges.value;
  const found = stored();
  const entries = Object.entries<readonly unknown[]>(CHOICES).map(([name, choices]) => [
    name,
    choices.includes(found[name]) ? found[name] : choices[0],
  ]);
  return JSON.stringify(Object.fromEntries(entries));
});

export const settings = computed<Settings>(() => JSON.parse(chosen.value));

export function changeSettings(changes: Partial<Settings>): void {
  write(SETTINGS, JSON.stringify({ ...stored(), ...changes }));
  ownChanges.value++;
}
