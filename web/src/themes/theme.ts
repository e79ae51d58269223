/** Keeps the theme up to date. Everything else follows `data-theme` on the root, through style sheets. */
import { computed, effect } from "@preact/signals";
import { settings } from "../model/settings";
import { type Visit, visit } from "../routing/router";
import { colourBrowser, DARK_SCHEME, FORCED_COLOURS, themeFor } from "./choice";
import { flicker } from "./crt/flicker";
import { showGlass } from "./crt/glass";
import { moving } from "./motion";
import { systemAsks } from "./system";

const root = document.documentElement;
const forced = systemAsks(FORCED_COLOURS);
const dark = systemAsks(DARK_SCHEME);

const theme = computed(() => {
  const { route } = visit.value;
  const system = { forcedColours: forced.value, dark: dark.value };
  return themeFor(settings.value.theme, system, "game" in route ? route.game.id : undefined);
});

/** Another puzzle of the same game is the same screen, and should be there at once. */
function changesScreen(from: Visit, to: Visit): boolean {
  const [left, entered] = [from.route, to.route];
  return from !== to && !(left.screen === "play" && entered.screen === "play" && left.game === entered.game);
}

export function followTheme(): void {
  effect(() => {
    root.dataset.motion = moving.value ? "on" : "off";
    root.dataset.patterns = settings.value.patterns || forced.value ? "on" : "off";
    root.toggleAttribute("data-dark-canvas", forced.value && dark.value);
  });
  let shown = visit.peek();
  let removeGlass: (() => void) | undefined;
  // An effect runs before Preact draws, so the old screen is still there for the flicker to copy.
  effect(() => {
    const crt = theme.value === "crt";
    if (changesScreen(shown, visit.value) && (crt || removeGlass) && moving.peek()) flicker();
    shown = visit.value;
    root.dataset.theme = theme.value;
    colourBrowser(getComputedStyle(root).getPropertyValue("--page").trim());
    if (!crt) removeGlass?.();
    removeGlass = crt ? (removeGlass ?? showGlass()) : undefined;
  });
}
