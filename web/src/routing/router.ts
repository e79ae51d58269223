import { signal } from "@preact/signals";
import { t } from "../i18n/messages";
import type { Source } from "../model/games/source";
import type { Intent } from "../model/opening";
import { addressOf, GAMES_ADDRESS, HOME_ADDRESS, type Route, readAddress, reviewAddress } from "./addresses";

/** One arrival at an address. Arriving again makes a new visit, even when the address is the same. */
export interface Visit {
  number: number;
  route: Route;
  intent: Intent;
  /** By back, forward or a reload, to an entry of the history that has been shown before. */
  isReturn?: boolean;
}

let visits = 0;
let shown = "";
let goingBack = false;

const pathOf = (address: string) => address.split("?")[0] || HOME_ADDRESS;

/** `from` is the path of the entry before this one, and `fromKey` is that entry's game. */
function mark(state: object, address?: string): void {
  const { from, fromKey } = history.state ?? {};
  history.replaceState({ from, fromKey, ...state }, "", address);
  shown = pathOf(location.hash);
}

/** An entry of the history remembers its game, so back, forward and a reload never open another. */
function remembered(): Intent {
  const key = history.state?.key;
  return typeof key === "string" ? { key } : "address";
}

function arrive(intent = remembered()): Visit {
  mark(typeof intent === "object" ? intent : { pending: intent });
  return { number: ++visits, route: readAddress(location.hash), intent };
}

const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
export const isReload = (load?.type ?? "reload") === "reload";

function firstVisit(): Visit {
  const { state } = history;
  // A reload before a new game has opened still means a new game.
  if (isReload && state?.pending) return arrive(state.pending === "fresh" ? "fresh" : undefined);
  return { ...arrive(), isReturn: state !== null };
}

export const visit = signal(firstVisit());

export function go(address: string, { replace = false, intent = "address" as Intent } = {}): void {
  if (replace) mark({}, address);
  else history.pushState({ from: shown, fromKey: history.state?.key }, "", address);
  visit.value = arrive(intent);
}

function goBack(): void {
  if (goingBack) return;
  goingBack = true;
  history.back();
}

/** For a screen's own back arrow. It leaves no entry behind for the browser's Back to fall into. */
export function goUp(address: string): void {
  if (history.state?.from === pathOf(address)) goBack();
  else go(address, { replace: true });
}

/** The path of the screen that this one was opened from, if it is in the history. */
export const cameFrom = (): string | undefined => history.state?.from;

/** `goUp` for a screen that lies under a kept game, as its review does. */
export function goUpToGame({ source, key }: { source: Source; key: string }): void {
  if (history.state?.fromKey === key) goBack();
  else go(addressOf(source), { intent: { key }, replace: true });
}

/** What a back arrow says and does: `usual`, unless the screen was opened from My games. */
export function backArrow(label: string, usual: () => void): { label: string; onClick(): void } {
  if (history.state?.from !== GAMES_ADDRESS) return { label: t(label), onClick: usual };
  return { label: t("games-back"), onClick: goBack };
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
  mark({ key }, address);
}

// Fires for back and forward, and for a followed link or an edited address too.
addEventListener("popstate", ({ state }) => {
  goingBack = false;
  if (state === null) mark({ from: shown });
  visit.value = { ...arrive(), isReturn: state !== null };
});
