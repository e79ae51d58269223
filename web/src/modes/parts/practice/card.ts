import type { ComponentType } from "preact";
import type { Symbols } from "../../../board/symbols";
import type { Tone } from "../../../ui/remarks";

export interface CardProps {
  symbols: Symbols;
  /** Of the game that is being taught. */
  size: number;
  say(text: string, tone: Tone): void;
  onDone(): void;
}

/** One card of a how-to-play. `text` and `footnote` are message ids. */
export interface Card {
  text: string;
  Picture: ComponentType<CardProps>;
  footnote?: string;
  /** The player tries a move on it. Otherwise its text says all that it shows. */
  practice?: true;
  /** Games on smaller boards leave it out. */
  fromSize?: number;
}
