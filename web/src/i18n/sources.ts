import { english } from "virtual:locales";
import { part } from "../model/parts";
import { unpacker } from "../packing/unpack";
import { named } from "./variables";

export type Patterns = Pick<Map<string, string>, "get">;

/** A language's Fluent patterns by id, once they have come. A translation ships as its patterns alone, in English's order. */
export function patternsOf(code: string): Patterns | null {
  if (code === "en") return new Map(english);
  const packed = part(code);
  if (packed === null) return null;
  const patternAt = unpacker(packed);
  const places = new Map(english.map(([id], place) => [id, place]));
  return {
    get(id) {
      const place = places.get(id);
      return place === undefined ? undefined : named(patternAt(place), english[place][1]);
    },
  };
}
