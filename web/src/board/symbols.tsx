/** How values look and what they are called. Symbols are only a look: the engine knows values alone. */

import { signal } from "@preact/signals";
import type { Rules } from "../engine/types";
import { t } from "../i18n/messages";
import { settings } from "../model/settings";
import { Cat, type CatId, VALUE_CATS } from "../ui/art/Cat";
import "../../../src/ninelives/art/colours.css";
import "../../../src/ninelives/art/patterns.css";
import "./symbols.css";

/** `dozen` is 1 to 9 and A to C; `hex` is 0 to F. */
export type Symbols = "cats" | "digits" | "dozen" | "hex" | "colours";

interface Game {
  rules: Rules;
  size: number;
  variant?: string;
  imported?: boolean;
}

const LETTERED: Record<number, Symbols> = { 12: "dozen", 16: "hex" };

/** The symbols that a size is written and typed in. */
export const symbolsOfSize = (size: number): Symbols => LETTERED[size] ?? "digits";

const isOnPaper = (game: Game) => game.rules === "paper";

export function ownSymbolsOf(game: Game): Symbols {
  if (game.rules === "free" && !game.imported) return "colours";
  // A variant deals special cats, and four of the values would wear their faces.
  const isClassic = (game.variant ?? "classic") === "classic";
  return game.size <= VALUE_CATS.length && !isOnPaper(game) && isClassic ? "cats" : symbolsOfSize(game.size);
}

/** The player's choice of symbols, on the one size that has as many values as there are colours. */
export function chosenSymbols(size: number, own = symbolsOfSize(size)): Symbols {
  const chosen = settings.value.symbols;
  return chosen !== "own" && size === 9 ? chosen : own;
}

/** Set while a children's stage is open: it has paper rules, which would otherwise mean digits. */
export const playsWithCats = signal(false);

export const symbolsOf = (game: Game): Symbols =>
  game.size <= VALUE_CATS.length && playsWithCats.value
    ? "cats"
    : chosenSymbols(game.size, ownSymbolsOf(game));

/** The clues, if they are to look unlike placed cells. On paper they always do, for only the others can be changed. */
export function markedGivens(view: Game & { clues: readonly number[] }): readonly number[] | null {
  if (isOnPaper(view)) return view.clues;
  const chosen = settings.value.markGivens;
  return chosen === "on" || (chosen === "own" && ownSymbolsOf(view) !== "colours") ? view.clues : null;
}

const numeralOf = (symbols: Symbols, value: number) => (symbols === "hex" ? value - 1 : value);
const catOf = (value: number) => VALUE_CATS[value - 1] as CatId;

export function symbolName(symbols: Symbols, value: number): string {
  if (symbols === "cats") return t(`cat-name-${catOf(value)}`);
  if (symbols === "colours") return t(`colour-name-${value}`);
  return numeralOf(symbols, value).toString(16).toUpperCase();
}

/** A to F, which a theme may set apart from the digits. */
export const isLetter = (symbols: Symbols, value: number) => numeralOf(symbols, value) > 9;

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
