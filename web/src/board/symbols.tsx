/** How values look and what they are called. Symbols are only a look: the engine knows values alone. */

import { gameOf } from "../engine/catalogue";
import type { Rules, View } from "../engine/types";
import { t } from "../i18n/messages";
import { settings } from "../model/settings";
import { CAT_IDS, Cat, type CatId } from "../ui/art/Cat";
import "../../../src/ninelives/art/colours.css";
import "../../../src/ninelives/art/patterns.css";
import "./symbols.css";

export type Symbols = "cats" | "digits" | "hex" | "colours";

interface Game {
  rules: Rules;
  size: number;
  imported?: boolean;
}

const BY_SIZE: Record<number, Symbols> = { 4: "cats", 16: "hex" };

export const symbolsOfSize = (size: number): Symbols => BY_SIZE[size] ?? "digits";

export function ownSymbolsOf(game: Game): Symbols {
  return !game.imported && gameOf(game)?.id === "colours" ? "colours" : symbolsOfSize(game.size);
}

/** The player's choice of symbols, where the size leaves one. */
export function chosenSymbols(size: number, own = symbolsOfSize(size)): Symbols {
  const chosen = settings.value.symbols;
  return chosen === "own" || size in BY_SIZE ? own : chosen;
}

export const symbolsOf = (game: Game): Symbols => chosenSymbols(game.size, ownSymbolsOf(game));

/** The clues, if they are to look unlike placed cells. */
export function markedGivens(view: View): readonly number[] | null {
  const chosen = settings.value.markGivens;
  return chosen === "on" || (chosen === "own" && ownSymbolsOf(view) !== "colours") ? view.clues : null;
}

const catOf = (value: number) => CAT_IDS[value - 1] as CatId;

export function symbolName(symbols: Symbols, value: number): string {
  if (symbols === "cats") return t(`cat-name-${catOf(value)}`);
  if (symbols === "colours") return t(`colour-name-${value}`);
  return symbols === "hex" ? (value - 1).toString(16).toUpperCase() : String(value);
}

/** A to F, which a theme may set apart from the digits. */
export const isLetter = (symbols: Symbols, value: number) => symbols === "hex" && value > 10;

/** An inline style that gives an element its value's `--colour`, and its `--pattern` while patterns are on. */
export function colourStyle(value: number): string {
  return `--colour:var(--colour-${value});--pattern:var(--pattern-${value})`;
}

interface GlyphProps {
  symbols: Symbols;
  value: number;
  /** Drawn by a style sheet, so that a note or a flash never passes for the text of its cell. */
  preview?: boolean;
}

export function Glyph({ symbols, value, preview }: GlyphProps) {
  if (symbols === "cats") return <Cat id={catOf(value)} class="glyph" />;
  if (symbols === "colours") return <span class="glyph colour" style={colourStyle(value)} />;
  const look = isLetter(symbols, value) ? "glyph letter" : "glyph";
  if (preview) return <span class={look} data-preview={symbolName(symbols, value)} />;
  return <span class={look}>{symbolName(symbols, value)}</span>;
}
