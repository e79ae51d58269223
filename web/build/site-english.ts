/**
 * The site's English, in two parts. What only the deferred screens show comes with their script. The rest, with every id
 * in its place, stands in the page, and fills the line while the first script is being asked for.
 */
import { type Entry, englishPatterns } from "./locales.ts";

/** The first words of those screens' messages. The engine sends none of them to any other screen. */
const OF_LATE_SCREENS =
  /^(about|gift|import|learn|lesson|miss|path|prize|review|runs|score|sheets|wardrobe)-/;

export const EARLY_ENGLISH = 'document.getElementById("part-en").content.textContent';
/** Stands for JSON text until the first script is complete, since that decides what is late. */
const LATE_ENGLISH = "LATE_ENGLISH_JSON";

/** For the deferred script. */
export const FILL_ENGLISH = [
  'import { english } from "virtual:locales";',
  `for (const [place, pattern] of JSON.parse(${LATE_ENGLISH})) english[place][1] = pattern;`,
];

/** Whether the code holds this id, or a template that begins as it does. */
function naming(code: string): (id: string) => boolean {
  const ids = new Set([...code.matchAll(/(?<=["'`])[a-z][\w-]*(?=["'`])/g)].map(([id]) => id));
  const stems = [...code.matchAll(/(?<=`)[a-z]+-[\w-]*(?=\$\{)/g)].map(([stem]) => stem);
  return (id) => ids.has(id) || stems.some((stem) => id.startsWith(stem));
}

export function splitEnglish(first: string, rest: string): { english: string; rest: string } {
  const isNamed = naming(first);
  const isLate = ([id]: Entry) => OF_LATE_SCREENS.test(id) && !isNamed(id);
  const entries = englishPatterns();
  const early = entries.map((entry) => (isLate(entry) ? [entry[0], ""] : entry));
  const late = entries.flatMap((entry, place) => (isLate(entry) ? [[place, entry[1]]] : []));
  const literal = () => JSON.stringify(JSON.stringify(late));
  return { english: JSON.stringify(early), rest: rest.replace(LATE_ENGLISH, literal) };
}
