import { english } from "virtual:locales";
import { part } from "../model/parts";
import { unpacker } from "../packing/unpack";
import { named } from "./variables";

export type Patterns = Pick<Map<string, string>, "get">;

const places = new Map(english.map(([id], place) => [id, place]));

/** Looked up when asked for, since on the site some of the English comes late. */
const byPlace = (patternAt: (place: number) => string): Patterns => ({
  get(id) {
    const place = places.get(id);
    return place === undefined ? undefined : patternAt(place);
  },
});

/** A language's Fluent patterns by id, once they have come. A translation ships as its patterns alone, in English's order. */
export function patternsOf(code: string): Patterns | null {
  if (code === "en") return byPlace((place) => english[place][1]);
  const packed = part(code);
  if (packed === null) return null;
  const patternAt = unpacker(packed);
  return byPlace((place) => named(patternAt(place), english[place][1]));
}
