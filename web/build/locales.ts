/** The Python package's Fluent files, English as `virtual:locales`, for src/i18n/sources.ts to read. */
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { numbered } from "../src/i18n/variables.ts";
import { pack } from "./pack.ts";

export type Entry = [id: string, pattern: string];

const FOLDER = new URL("../../src/ninelives/locales/", import.meta.url);

/** Without comments, spare spaces and the messages that only booklets and pictures use. */
function squeezed(source: string): string {
  return source
    .replaceAll("\r", "")
    .replace(/^#.*$/gm, "")
    .replace(/^(booklet|error-draw)-.*(\n .*)*/gm, "")
    .replace(/\n+/g, "\n")
    .replace(/^ +/gm, " ")
    .replace(/\{ ([^{}\n"]*) \}/g, "{$1}");
}

export function localeSources(): Record<string, string> {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".ftl"));
  return Object.fromEntries(
    files
      .sort()
      .map((file) => [file.replace(".ftl", ""), squeezed(readFileSync(new URL(file, FOLDER), "utf8"))]),
  );
}

function patternsById(source: string): Map<string, string> {
  const [, ...parts] = source.split(/^([a-z][\w-]*) =/m);
  return new Map(parts.flatMap((part, at) => (at % 2 ? [] : [[part, parts[at + 1]?.trimEnd() ?? ""]])));
}

/** Messages that no first screen shows, in the order in which they are likely to be needed. */
const LATE = [/^(tell|technique)-/, /^(lesson-|miss-|about-(?!credit|privacy|licences))/, /^error-/];

/** A translation is unpacked only as far as it is read, so the late messages go last. */
function inOrderOfNeed(source: string): Entry[] {
  const rank = (id: string) => LATE.findIndex((late) => late.test(id));
  return [...patternsById(source)].sort(([one], [other]) => rank(one) - rank(other));
}

/** Every language but English, as its patterns alone. */
export function packedTranslations(): Record<string, string> {
  const { en: english = "", ...others } = localeSources();
  const originals = inOrderOfNeed(english);
  const translations = Object.entries(others).map(([code, source]) => {
    const patterns = patternsById(source);
    return [code, pack(originals.map(([id, original]) => numbered(patterns.get(id) ?? "", original)))];
  });
  return Object.fromEntries(translations);
}

/** English has one singular, so exact numbers can stand for its plural rules, which take 18 ms to load. */
export function englishPatterns(): Entry[] {
  const exact = localeSources().en.replaceAll("[one]", "[1]").replaceAll("*[other]", "*[-1]");
  return inOrderOfNeed(exact);
}

/** `json` is an expression for the text of all entries. */
export function locales(json?: string): Plugin {
  const id = "virtual:locales";
  return {
    name: "locales",
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load: (source) =>
      source === `\0${id}`
        ? `export const english = JSON.parse(${json ?? JSON.stringify(JSON.stringify(englishPatterns()))});`
        : null,
  };
}
