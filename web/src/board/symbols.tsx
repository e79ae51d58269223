/** How values look and what they are called. Symbols are only a look: the engine knows values alone. */
import { CAT_IDS, Cat, type CatId } from "../art/Cat";
import { t } from "../i18n/messages";

export type Symbols = "cats" | "digits" | "hex";

const BY_SIZE: Record<number, Symbols> = { 4: "cats", 16: "hex" };

export function symbolsOf({ size }: { size: number }): Symbols {
  return BY_SIZE[size] ?? "digits";
}

const catOf = (value: number) => CAT_IDS[value - 1] as CatId;

export function symbolName(symbols: Symbols, value: number): string {
  if (symbols === "cats") return t(`cat-name-${catOf(value)}`);
  return symbols === "hex" ? (value - 1).toString(16).toUpperCase() : String(value);
}

export function Glyph({ symbols, value }: { symbols: Symbols; value: number }) {
  if (symbols === "cats") return <Cat id={catOf(value)} class="glyph" />;
  return <span class="glyph">{symbolName(symbols, value)}</span>;
}
