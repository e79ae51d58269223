/** In a sentence, the name of a colour or a cat carries its picture. */
import { Glyph, type Symbols, symbolName } from "./symbols";

export const hasPictures = (symbols: Symbols) => symbols === "colours" || symbols === "cats";

/** Chinese has no case, and no spaces round its words either. */
const CASED = "[\\p{Ll}\\p{Lu}]";

export function ValueName({ symbols, value, text }: { symbols: Symbols; value: number; text: string }) {
  if (!hasPictures(symbols)) return <>{text}</>;
  return (
    <span class="value-name">
      <span class="sample">
        <Glyph symbols={symbols} value={value} />
      </span>
      {text}
    </span>
  );
}

/** A finished sentence, with a picture for each whole word in it that names one of `size` values. */
export function WithPictures({ text, symbols, size }: { text: string; symbols: Symbols; size: number }) {
  if (!hasPictures(symbols)) return <>{text}</>;
  const names = Array.from({ length: size }, (_, index) => symbolName(symbols, index + 1));
  const longestFirst = [...names].sort((one, other) => other.length - one.length);
  // Other words are taken whole, so that no name is found inside one.
  const words = new RegExp(`((?:${longestFirst.join("|")})(?!${CASED})|${CASED}+)`, "u");
  return (
    <>
      {text.split(words).map((word) => {
        const value = names.indexOf(word) + 1;
        return value ? <ValueName symbols={symbols} value={value} text={word} /> : word;
      })}
    </>
  );
}
