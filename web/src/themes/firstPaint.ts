/** Stands at the top of the page, so that nothing light is painted before a dark theme. */
import type { GameInfo } from "../engine/catalogue";
import { SETTINGS_KEY } from "../model/storage/keys";
import { colourBrowser, DARK_SCHEME, FORCED_COLOURS, themeFor } from "./choice";

// Both from build/first-paint.ts.
declare const GAMES: Pick<GameInfo, "id" | "rules" | "size">[];
declare const PAGE_COLOURS: Record<string, string>;

function storedChoice(): string {
  try {
    const { theme } = JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? "");
    return Object.keys(PAGE_COLOURS).includes(theme) ? theme : "own";
  } catch {
    return "own";
  }
}

/** Only a guess: reading an address properly takes the whole of routing. */
function gameInAddress() {
  const [path, rest] = location.hash.replace(/^#\/?/, "").split(/\/?\?|\/$/);
  const query = new URLSearchParams(rest);
  // A variant has no theme of its own, but imported clues borrow that of their rules.
  const isClassic = query.has("puzzle") || (query.get("variant") || "classic") === "classic";
  const isPlayed = (rules: string, size: string) =>
    path === "play" && isClassic && query.get("rules") === rules && (query.get("size") ?? size) === size;
  return GAMES.find(({ id, rules, size }) => path === id || isPlayed(rules, String(size)));
}

const system = { forcedColours: matchMedia(FORCED_COLOURS).matches, dark: matchMedia(DARK_SCHEME).matches };
const theme = themeFor(storedChoice(), system, gameInAddress()?.id);
document.documentElement.dataset.theme = theme;
colourBrowser(PAGE_COLOURS[theme]);
