import { signal } from "@preact/signals";
import { type Route, readAddress } from "./addresses";

/**
 * What arriving at a game's address means for the saved game.
 * - `address`: a link or a typed address, which resumes it if it matches.
 * - `fresh`: the player asked for a new game.
 * - `resume`: back, forward, a reload or Continue, which never replace it.
 * - `bring-back`: it changes places with the game that it replaced.
 */
export type Intent = "address" | "fresh" | "resume" | "bring-back";

/** One arrival at an address. Arriving again makes a new visit, even when the address is the same. */
export interface Visit {
  number: number;
  route: Route;
  intent: Intent;
}

let visits = 0;

function arrive(asked?: Intent): Visit {
  // Only an entry of the history that we have been at before carries a state.
  const intent = asked ?? (history.state === null ? "address" : "resume");
  history.replaceState({ pending: intent === "bring-back" ? "resume" : intent }, "");
  return { number: ++visits, route: readAddress(location.hash), intent };
}

/** A reload before the game has opened still means what the player asked for. */
function interrupted(): Intent | undefined {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "reload" ? history.state?.pending : undefined;
}

export const visit = signal(arrive(interrupted()));

export function go(address: string, { replace = false, intent = "address" as Intent } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  visit.value = arrive(intent);
}

/** Arrives again at the address that is showing. */
export function revisit(intent: Intent): void {
  visit.value = arrive(intent);
}

/** Gives a visit the route that took a while to read, unless the player has left. */
export function settleRoute(number: number, route: Route): void {
  if (visit.peek().number === number) visit.value = { ...visit.peek(), route };
}

/** Makes the address bar name the game that has opened, without arriving anywhere. */
export function showAddress(address: string): void {
  history.replaceState({}, "", address);
}

// Fires for back and forward, and for a followed link or an edited address too.
addEventListener("popstate", () => {
  visit.value = arrive();
});
