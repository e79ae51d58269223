import { computed, effect } from "@preact/signals";
import { CN, DE, ES, FR, GB, NO, PL, RU, TR } from "country-flag-icons/string/3x2";
import { type Settings, settings } from "../model/settings";

export type Language = Exclude<Settings["language"], "browser">;

/** Each language under its own name, which is the one that its speakers look for. */
export const LANGUAGES: Record<Language, { name: string; flag: string }> = {
  en: { name: "English", flag: GB },
  de: { name: "Deutsch", flag: DE },
  pl: { name: "Polski", flag: PL },
  es: { name: "Español", flag: ES },
  ru: { name: "Русский", flag: RU },
  tr: { name: "Türkçe", flag: TR },
  fr: { name: "Français", flag: FR },
  nb: { name: "Norsk", flag: NO },
  zh: { name: "中文", flag: CN },
};

function browserLanguage(): Language {
  const wanted = [...(navigator.languages ?? []), navigator.language].map((tag) =>
    String(tag)
      .toLowerCase()
      .replace(/[-_].*/, "")
      .replace(/^n[on]$/, "nb"),
  );
  return (wanted.find((code) => code in LANGUAGES) as Language | undefined) ?? "en";
}

export const language = computed(() => {
  const chosen = settings.value.language;
  return chosen === "browser" ? browserLanguage() : chosen;
});

export function followLanguage(): void {
  effect(() => {
    document.documentElement.lang = language.value;
  });
}
