/** Which theme is on. It imports no code, because firstPaint.ts runs it before the page's script has arrived. */
import type { GameId } from "../engine/catalogue";

export const FORCED_COLOURS = "(forced-colors: active)";

export function themeFor(chosen: string, forcedColours: boolean, game: GameId | undefined): string {
  if (forcedColours) return "contrast";
  if (chosen !== "own") return chosen;
  return game === "colours" ? "crt" : "pastel";
}

export function colourBrowser(colour: string): void {
  document.querySelector("[name=theme-color]")?.setAttribute("content", colour);
}
