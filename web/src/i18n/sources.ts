import { english } from "virtual:locales";
import { inflateSync } from "fflate";
import { fromBase64 } from "../engine/base64";
import { part } from "../model/parts";

const unpack = (packed: string) => new TextDecoder().decode(inflateSync(fromBase64(packed)));

/** A language's Fluent patterns by id, once they have come. A translation ships as its patterns alone, in English's order. */
export function patternsOf(code: string): Map<string, string> | null {
  if (code === "en") return new Map(english);
  const packed = part(code);
  if (packed === null) return null;
  const patterns = unpack(packed).split("\0");
  return new Map(english.map(([id], index) => [id, patterns[index] ?? ""]));
}
