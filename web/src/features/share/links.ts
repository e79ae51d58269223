/** The address of a shared game. Only the engine can tell which game a code is for. */
import { type GameInfo, gameOf } from "../../engine/catalogue";
import { request } from "../../engine/client";
import type { PlayRoute } from "../../routing/addresses";

export interface UnreadRoute {
  screen: "shared";
  text: string;
}

const PREFIX = "#/shared/";
/** Past the engine's limit, so that it is still the engine that refuses. */
const MOST_TO_SEND = 100_000;
const OWN_MACHINE = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f\w\w:\w+\])$/;

const known = new Map<string, PlayRoute>();

export function sharedSlot(game: GameInfo): string {
  return `shared:${game.id}`;
}

export function sharedAddress(code: string): string {
  return PREFIX + code;
}

/** The code in a shared game's address. */
export function codeIn(address: string): string | null {
  return address.startsWith(PREFIX) ? address.slice(PREFIX.length) : null;
}

export function readShared(path: string): PlayRoute | UnreadRoute {
  return known.get(path) ?? { screen: "shared", text: path };
}

/** Has the engine find and check the code in a link or a message. */
export async function routeOfCode(message: string): Promise<PlayRoute> {
  const text = message
    .slice(0, MOST_TO_SEND)
    .replace(/%([0-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/%[0-9a-f]{2}|[^ -~]/gi, " ");
  const { code, ...recipe } = await request("read_code", { text });
  const game = gameOf(recipe) as GameInfo;
  const { level, seed, generator } = recipe;
  const route: PlayRoute = {
    screen: "play",
    game,
    level,
    seed,
    generator,
    slot: sharedSlot(game),
    extras: { code },
  };
  known.set(`shared/${code}`, route);
  return route;
}

/** Null where this page's address would lead a friend nowhere. */
export function linkTo(code: string): string | null {
  const { protocol, hostname, origin, pathname } = location;
  if (!/^https?:$/.test(protocol) || OWN_MACHINE.test(hostname)) return null;
  return origin + pathname + sharedAddress(code);
}
