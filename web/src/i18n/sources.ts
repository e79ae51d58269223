import { english, translations } from "virtual:locales";
import { inflateSync } from "fflate";

function unpack(packed: string): string {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new TextDecoder().decode(inflateSync(bytes));
}

/** A language's Fluent text. A translation ships as its patterns alone, in the order of the English ids. */
export function sourceOf(code: string): string {
  const packed = translations[code];
  if (!packed) return english;
  const patterns = unpack(packed).split("\0");
  const ids = english.match(/^[a-z][\w-]*(?= =)/gm) ?? [];
  return ids.map((id, index) => (patterns[index] ? `${id} =${patterns[index]}\n` : "")).join("");
}
