/** Which theme is on. It imports no code, because firstPaint.ts runs it before the page's script has arrived. */
import type { GameId } from "../engine/catalogue";

export const FORCED_COLOURS = "(forced-colors: active)";
export const DARK_SCHEME = "(prefers-color-scheme: dark)";

interface System {
  forcedColours: boolean;
  dark: boolean;
}

export function themeFor(chosen: string, system: System, game: GameId | undefined): string {
  if (system.forcedColours) return "contrast";
  if (chosen !== "own") return chosen;
  if (game === "colours") return "crt";
  return system.dark ? "dark" : "pastel";
}

export function colourBrowser(colour: string): void {
  document.querySelector("[name=theme-color]")?.setAttribute("content", colour);
}
