import { signal } from "@preact/signals";
import type { Source } from "../model/games/source";
import type { Intent } from "../model/opening";
import { addressOf, type Route, readAddress, reviewAddress } from "./addresses";

/** One arrival at an address. Arriving again makes a new visit, even when the address is the same. */
export interface Visit {
  number: number;
  route: Route;
  intent: Intent;
  /** By back or forward, to an entry of the history that has been shown before. */
  isReturn?: boolean;
}

let visits = 0;

/** An entry of the history remembers its game, so back, forward and a reload never open another. */
function remembered(): Intent {
  const key = history.state?.key;
  return typeof key === "string" ? { key } : "address";
}

function arrive(intent = remembered()): Visit {
  history.replaceState(typeof intent === "object" ? intent : { pending: intent }, "");
  return { number: ++visits, route: readAddress(location.hash), intent };
}

/** A reload before a new game has opened still means a new game. */
function interrupted(): Intent | undefined {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "reload" && history.state?.pending === "fresh" ? "fresh" : undefined;
}

export const visit = signal(arrive(interrupted()));

export function go(address: string, { replace = false, intent = "address" as Intent } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  visit.value = arrive(intent);
}

/** Continues a kept game, or shows its result. One game takes another's place in the history. */
export function goToGame({ source, key }: { source: Source; key: string }): void {
  go(addressOf(source), { intent: { key }, replace: visit.peek().route.screen === "play" });
}

export function goToReview({ source, key }: { source: Source; key: string }): void {
  go(reviewAddress(source), { intent: { key } });
}

/** Arrives again at the address that is showing, by default at the same game. */
export function revisit(intent?: Intent): void {
  visit.value = arrive(intent);
}

/** Gives a visit the route that took a while to read, unless the player has left. */
export function settleRoute(number: number, route: Route): void {
  if (visit.peek().number === number) visit.value = { ...visit.peek(), route };
}

/** Makes the address bar name what is showing, without arriving anywhere. */
export function showAddress(address: string, key?: string): void {
  history.replaceState({ key }, "", address);
}

// Fires for back and forward, and for a followed link or an edited address too.
addEventListener("popstate", ({ state }) => {
  visit.value = { ...arrive(), isReturn: state !== null };
});
