/** Addresses to routes and back. Every address that a release offered must keep its meaning. */

import { GAMES, type GameInfo, GENERATOR, gameOf } from "../engine/catalogue";
import type { Level } from "../engine/types";
import { readCalendar, readDaily } from "../features/daily/address";
import { importedRoute } from "../features/import/address";
import { FAMILIES, type Family } from "../features/learn/families";
import { readShared, sharedAddress, type UnreadRoute } from "../features/share/links";
import type { Message } from "../i18n/messages";
import { messageOf, Problem } from "../model/problem";
import { normaliseSeed } from "../model/seeds";

export interface PlayRoute {
  screen: "play";
  game: GameInfo;
  level: Level;
  /** Normalised; empty when the address names none. */
  seed: string;
  generator: number;
  /** Where the game is saved. The name ends with the id of its game. */
  slot: string;
  /** Parameters of the address beyond the recipe. */
  extras: Record<string, string>;
}

export type Route =
  | { screen: "home" }
  | { screen: "picker"; game: GameInfo }
  | PlayRoute
  | UnreadRoute
  | { screen: "review"; game: GameInfo; slot: string }
  | { screen: "daily"; day: string | undefined }
  | { screen: "import" }
  | { screen: "learn" }
  | { screen: "lesson"; family: Family }
  | { screen: "problem"; message: Message };

export const HOME_ADDRESS = "#/";

/** A seed with no version means the first generator, whatever the newest one is. */
const UNVERSIONED_GENERATOR = 1;
const QUOTE_LIMIT = 40;

function quoted(text: string | null): string {
  const points = [...(text ?? "").slice(0, 2 * QUOTE_LIMIT + 2)];
  return points.length > QUOTE_LIMIT ? `${points.slice(0, QUOTE_LIMIT).join("")}…` : points.join("");
}

function readVersion(version: string): number {
  if (/^[1-9]\d*$/.test(version) && Number(version) <= GENERATOR) return Number(version);
  throw new Problem("problem-address-version", { version: quoted(version) });
}

/** The clues fix the size and the level, so the address need not name them. */
function readImported(query: URLSearchParams, line: string): PlayRoute {
  const rules = query.get("rules") ?? "free";
  if (rules !== "free" && rules !== "deal")
    throw new Problem("error-rules", { given: quoted(rules), choices: "deal, free" });
  return importedRoute(rules, line, readVersion(query.get("v") ?? String(UNVERSIONED_GENERATOR)));
}

function readPlay(query: URLSearchParams): PlayRoute {
  const line = query.get("puzzle");
  if (line !== null) return readImported(query, line);
  const [rules, size, named] = [query.get("rules"), query.get("size"), query.get("level")];
  if (!rules || !size || !named) throw new Problem("problem-address-partial");
  const game = gameOf({ rules, size: /^\d+$/.test(size) ? Number(size) : 0 });
  if (!game) throw new Problem("problem-address-game", { rules: quoted(rules), size: quoted(size) });
  const daily = query.get("daily");
  if (daily !== null) return readDaily(game, daily, quoted(daily));
  const level = game.levels.find((info) => info.level === named)?.level;
  if (!level) throw new Problem("problem-address-level", { level: quoted(named) });
  const seed = normaliseSeed(query.get("seed") ?? "");
  const generator = readVersion(query.get("v") ?? String(seed ? UNVERSIONED_GENERATOR : GENERATOR));
  return { screen: "play", game, level, seed, generator, slot: game.id, extras: {} };
}

export function readAddress(hash: string): Route {
  const [, path = "", rest = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const query = new URLSearchParams(rest);
  try {
    if (path === "") return { screen: "home" };
    if (path === "play") return readPlay(query);
    if (path.startsWith("shared")) return readShared(path);
    const game = GAMES.find(({ id }) => id === path);
    if (game) return { screen: "picker", game };
    const reviewed = path.startsWith("review/") && GAMES.find(({ id }) => path.endsWith(id));
    if (reviewed) return { screen: "review", game: reviewed, slot: path.slice("review/".length) };
    if (path === "daily") return readCalendar(query.get("date"), quoted(query.get("date")));
    if (path === "import") return { screen: "import" };
    if (path === "learn") return { screen: "learn" };
    const family = FAMILIES.find((name) => path === `learn/${name}`);
    if (family) return { screen: "lesson", family };
    throw new Problem("problem-address-unknown", { path: quoted(path) });
  } catch (error) {
    return { screen: "problem", message: messageOf(error) };
  }
}

export function pickerAddress(game: GameInfo): string {
  return `#/${game.id}`;
}

export function reviewAddress(slot: string): string {
  return `#/review/${slot}`;
}

export function learnAddress(family?: Family): string {
  return family ? `#/learn/${family}` : "#/learn";
}

export function playAddress(game: GameInfo, level: Level, seed = "", generator = GENERATOR): string {
  const query = new URLSearchParams({ rules: game.rules, size: String(game.size), level });
  if (seed) {
    query.set("seed", seed);
    query.set("v", String(generator));
  }
  return `#/play?${query}`;
}

/** One spelling for each game, so that two addresses of it compare equal. */
export function addressOf({ game, level, seed, generator, extras }: PlayRoute): string {
  if (extras.code) return sharedAddress(extras.code);
  const more = String(new URLSearchParams(extras));
  return playAddress(game, level, seed, generator) + (more && `&${more}`);
}
