import { english } from "virtual:locales";
import { inflateSync } from "fflate";
import { fromBase64 } from "../engine/base64";
import { part } from "../model/parts";

const unpack = (packed: string) => new TextDecoder().decode(inflateSync(fromBase64(packed)));

/** A language's Fluent text, once it has come. A translation ships as its patterns alone, in the order of the English ids. */
export function sourceOf(code: string): string | null {
  if (code === "en") return english;
  const packed = part(code);
  if (packed === null) return null;
  const patterns = unpack(packed).split("\0");
  const ids = english.match(/^[a-z][\w-]*(?= =)/gm) ?? [];
  return ids.map((id, index) => (patterns[index] ? `${id} =${patterns[index]}\n` : "")).join("");
}
