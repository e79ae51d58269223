import { signal } from "@preact/signals";
import { type Route, readAddress } from "./addresses";

/** One arrival at an address. Arriving again makes a new visit, even when the address is the same. */
export interface Visit {
  number: number;
  route: Route;
}

let visits = 0;

function arrive(): Visit {
  return { number: ++visits, route: readAddress(location.hash) };
}

export const visit = signal(arrive());

export function go(address: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  visit.value = arrive();
}

/** Make the address bar name what is on screen, without arriving anywhere. */
export function showAddress(address: string): void {
  history.replaceState(history.state, "", address);
}

// Fires for back and forward, and for a followed link or an edited address too.
addEventListener("popstate", () => {
  visit.value = arrive();
});
