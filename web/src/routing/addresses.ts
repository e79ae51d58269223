/** Addresses to routes and back. Every address that a release offered must keep its meaning. */

import {
  familyOf,
  GAMES,
  type GameInfo,
  GENERATOR,
  gameOf,
  rulesOf,
  sizesOf,
  variantsIn,
} from "../engine/catalogue";
import type { Level, Rules } from "../engine/types";
import { longDate } from "../i18n/dates";
import { t } from "../i18n/messages";
import { dailyRun, dailySource, recordsOn } from "../model/dailies";
import { type Day, EASTMOST_ZONE, FIRST_DAY, isDay, today } from "../model/days";
import { FAMILIES, type Family, hasLesson, hasWholePuzzles } from "../model/families";
import { importedSource, presetOf, recipeOf, runSource, type Source, shelfOf } from "../model/games/source";
import { lastChoiceOf } from "../model/lastChoices";
import type { Message } from "../model/message";
import type { Wanted } from "../model/opening";
import { type Stage, stageOf } from "../model/path";
import { messageOf, Problem } from "../model/problem";
import { normaliseSeed } from "../model/seeds";
import { readCodes } from "./codes";

export interface PlayRoute extends Wanted {
  screen: "play";
  game: GameInfo;
}

export type Route =
  | { screen: "home" }
  | { screen: "picker"; game: GameInfo }
  | { screen: "variants" }
  | PlayRoute
  | { screen: "shared"; text: string }
  | { screen: "review"; game: GameInfo; shelf: string; move: number | undefined }
  | { screen: "games" }
  | { screen: "prizes" }
  | { screen: "run" }
  | { screen: "daily"; day: Day | undefined }
  | { screen: "import" }
  | { screen: "sheets"; search: string }
  | { screen: "learn" }
  | { screen: "path" }
  | { screen: "stage"; stage: Stage }
  | { screen: "family"; family: Family }
  | { screen: "lesson"; technique: string; practice: boolean }
  | { screen: "whole-puzzle"; technique: string }
  | { screen: "problem"; message: Message };

export const HOME_ADDRESS = "#/";
export const GAMES_ADDRESS = "#/games";
export const VARIANTS_ADDRESS = "#/variants";
export const RUN_ADDRESS = "#/run";
export const PRIZES_ADDRESS = "#/prizes";
export const PATH_ADDRESS = "#/path";
export const IMPORT_ADDRESS = "#/import";

/** A seed with no version means the first generator, whatever the newest one is. */
const UNVERSIONED_GENERATOR = 1;
const QUOTE_LIMIT = 40;
const VARIANT_CHOICES = [...new Set(GAMES.map(({ variant }) => variant))].join(", ");

export function quoted(text: string | null): string {
  const points = [...(text ?? "").slice(0, 2 * QUOTE_LIMIT + 2)];
  return points.length > QUOTE_LIMIT ? `${points.slice(0, QUOTE_LIMIT).join("")}…` : points.join("");
}

function readVersion(version: string): number {
  if (/^[1-9]\d*$/.test(version) && Number(version) <= GENERATOR) return Number(version);
  throw new Problem("problem-address-version", { version: quoted(version) });
}

function readDay(date: string): Day {
  if (!isDay(date) || date < FIRST_DAY) throw new Problem("problem-daily-date", { date: quoted(date) });
  return date;
}

/** The date overrules the rest of the address, so no other puzzle can pass for the daily one. */
function readDaily(date: string): Day {
  const day = readDay(date);
  // A link from further east opens, and so does a game that was begun before the clock went back.
  if (day > today(EASTMOST_ZONE) && recordsOn(day).length === 0) {
    throw new Problem("problem-daily-early", { date: longDate(day) });
  }
  return day;
}

function readRules(rules: string): Rules {
  const known = [...new Set(GAMES.map((game) => game.rules))].sort();
  if (known.includes(rules as Rules)) return rules as Rules;
  throw new Problem("error-rules", { given: quoted(rules), choices: known.join(", ") });
}

/** A plus that was typed into an address arrives as a space. */
function readVariant(query: URLSearchParams): string {
  const variant = (query.get("variant") || "classic").replaceAll(" ", "+");
  if (variant === "classic" || variantsIn(variant).length === variant.split("+").length) return variant;
  throw new Problem("error-variant", { given: quoted(variant), choices: VARIANT_CHOICES });
}

/** The clues fix the size and the level, so the address need not name them. */
function readImported(query: URLSearchParams, line: string): Source {
  const rules = readRules(query.get("rules") ?? "paper");
  const generator = readVersion(query.get("v") ?? String(UNVERSIONED_GENERATOR));
  const board = query.get("board") || undefined;
  const source = importedSource(rules, line, generator, { variant: readVariant(query), board });
  const stage = stageOf(query.get("stage"));
  if (stage && rules === "paper") return { ...source, stage: stage.id };
  const lesson = query.get("lesson") ?? "";
  return hasLesson(lesson) ? { ...source, lesson } : source;
}

function noSuchGame(rules: string, size: string, variant: string): Problem {
  const [main, ...joined] = variantsIn(variant);
  if (!main) return new Problem("problem-address-game", { rules: quoted(rules), size: quoted(size) });
  if (joined.length > 0)
    return new Problem("error-variant-generated", { given: variant, choices: VARIANT_CHOICES });
  const ruled = gameOf({ ...main, rules: readRules(rules) });
  if (!ruled) return new Problem("error-killer-rules");
  return new Problem("problem-address-variant-size", {
    game: t(`game-name-${main.family}`),
    size: quoted(size),
    choices: sizesOf(ruled)
      .map((game) => game.size)
      .join(", "),
  });
}

function noSuchLevel(game: GameInfo, level: string): Problem {
  if (sizesOf(game).length === 1) return new Problem("problem-address-level", { level });
  return new Problem("problem-address-level-size", {
    size: `${game.size}×${game.size}`,
    level,
    choices: game.levels.map((info) => info.level).join(", "),
  });
}

/** A family's own address opens what was chosen last, but for the size or the rules that it names. */
function readChoice(main: GameInfo, query: URLSearchParams): GameInfo {
  const isVariant = main.variant !== "classic";
  if (main.id !== main.family || !(isVariant || sizesOf(main).length > 1)) return main;
  const last = lastChoiceOf(main);
  const size = query.get("size") ?? String(last.size);
  const rules = (isVariant && query.get("rules")) || last.rules;
  const found = familyOf(main).find((game) => String(game.size) === size && game.rules === rules);
  if (!found) throw noSuchGame(rules, size, main.variant);
  return found;
}

export function readSource(query: URLSearchParams): Source {
  const line = query.get("puzzle");
  if (line !== null) return readImported(query, line);
  const [rules, size, named] = [query.get("rules"), query.get("size"), query.get("level")];
  if (!rules || !size || !named) throw new Problem("problem-address-partial");
  // A board is nothing without its clues, and a made puzzle in its place would be a silent change.
  if (query.get("board")) throw new Problem("error-board-code");
  const variant = readVariant(query);
  const game = gameOf({ rules, size: /^\d+$/.test(size) ? Number(size) : 0, variant });
  if (!game) throw noSuchGame(rules, size, variant);
  const daily = query.get("daily");
  if (daily !== null) return dailySource(game, readDaily(daily));
  const level = game.levels.find((info) => info.level === named)?.level;
  if (!level) throw noSuchLevel(game, quoted(named));
  return recipeOf(game, level, ...readSeed(query));
}

function readSeed(query: URLSearchParams): [seed: string, generator: number] {
  const seed = normaliseSeed(query.get("seed") ?? "");
  return [seed, readVersion(query.get("v") ?? String(seed ? UNVERSIONED_GENERATOR : GENERATOR))];
}

function readRun(query: URLSearchParams): Source {
  const daily = query.get("daily");
  return daily === null ? runSource(...readSeed(query)) : dailyRun(readDaily(daily));
}

export const playRoute = (wanted: Wanted): PlayRoute => ({
  screen: "play",
  game: presetOf(wanted.source),
  ...wanted,
});

export function readAddress(hash: string): Route {
  const [, path = "", rest = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const query = new URLSearchParams(rest);
  try {
    if (path === "") return { screen: "home" };
    if (path === "play") return playRoute({ source: readSource(query) });
    if (path === "run") return { screen: path };
    if (path === "run/play") return playRoute({ source: readRun(query) });
    if (path === "prizes") return { screen: path };
    if (path === "sheets") return { screen: path, search: rest };
    if (path.startsWith("shared")) {
      const known = readCodes.get(path.slice("shared/".length));
      return known ? playRoute(known) : { screen: "shared", text: path };
    }
    const game = GAMES.find(({ id }) => id === path);
    if (game) return { screen: "picker", game: readChoice(game, query) };
    const [, shelf = "", preset] = /^review\/((?:.*:)?(.*))$/.exec(path) ?? [];
    const reviewed = GAMES.find(({ id }) => id === preset);
    const move = /^\d+$/.test(query.get("move") ?? "") ? Number(query.get("move")) : undefined;
    if (reviewed) return { screen: "review", game: reviewed, shelf, move };
    const date = query.get("date");
    if (path === "daily") return { screen: "daily", day: date === null ? undefined : readDay(date) };
    if (path === "games" || path === "import" || path === "learn" || path === "variants")
      return { screen: path };
    if (path === "path") return { screen: path };
    const stage = stageOf(/^path\/(.*)$/.exec(path)?.[1]);
    if (stage) return { screen: "stage", stage };
    const family = FAMILIES.find((name) => path === `learn/${name}`);
    if (family) return { screen: "family", family };
    const [, technique = "", whole] = /^lesson\/([^/]*)(\/puzzle)?$/.exec(path) ?? [];
    if (whole && hasWholePuzzles(technique)) return { screen: "whole-puzzle", technique };
    if (!whole && hasLesson(technique))
      return { screen: "lesson", technique, practice: query.has("practice") };
    throw new Problem("problem-address-unknown", { path: quoted(path) });
  } catch (error) {
    return { screen: "problem", message: messageOf(error) };
  }
}

export const familyAddress = (game: GameInfo) => `#/${game.family}`;
export function pickerAddress(game: GameInfo): string {
  const query = new URLSearchParams();
  if (sizesOf(game).length > 1) query.set("size", String(game.size));
  if (rulesOf(game).length > 1) query.set("rules", game.rules);
  return familyAddress(game) + (String(query) && `?${query}`);
}
/** Today goes unnamed, so that the address still means today tomorrow. */
export const calendarAddress = (day?: Day) => (day && day !== today() ? `#/daily?date=${day}` : "#/daily");
export const learnAddress = (family?: Family) => (family ? `#/learn/${family}` : "#/learn");
export const lessonAddress = (technique: string) => `#/lesson/${technique}`;
export const practiceAddress = (technique: string) => `${lessonAddress(technique)}?practice`;
export const wholePuzzleAddress = (technique: string) => `${lessonAddress(technique)}/puzzle`;
export const stageAddress = (stage: string) => `${PATH_ADDRESS}/${stage}`;
export const sharedAddress = (code: string) => `#/shared/${code}`;

export const reviewAddress = (source: Source, move?: number) =>
  `#/review/${shelfOf(source)}${move ? `?move=${move}` : ""}`;

export function addressOf(source: Source): string {
  const { rules, size, level, variant, board, seed, generator, puzzle, daily, code } = source;
  if (code) return sharedAddress(code);
  const query = new URLSearchParams(source.run ? {} : { rules, size: String(size), level });
  if (variant) query.set("variant", variant);
  if (board) query.set("board", board);
  if (seed) query.set("seed", seed);
  if (puzzle) query.set("puzzle", puzzle);
  // After the clues, because a messenger takes a closing dot for the end of a sentence.
  if (seed || puzzle) query.set("v", String(generator));
  if (daily) query.set("daily", daily);
  if (source.lesson) query.set("lesson", source.lesson);
  if (source.stage) query.set("stage", source.stage);
  return (source.run ? `${RUN_ADDRESS}/play` : "#/play") + (String(query) && `?${query}`);
}

/** Without a seed it continues the latest run, or with the intent "fresh" starts one. */
export const runAddress = (seed = "") => addressOf(runSource(seed));
export const dailyRunAddress = (day: Day) => addressOf(dailyRun(day));

export const playAddress = (game: GameInfo, level: Level, seed = "") =>
  addressOf(recipeOf(game, level, seed));

export const sheetsAddress = (source?: Source) =>
  source ? addressOf(source).replace("play", "sheets") : "#/sheets";
