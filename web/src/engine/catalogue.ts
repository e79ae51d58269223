/** The engine's own table of games and levels, copied in at build time so that the picker needs no engine. */
import table from "../../generated/catalogue.json";
import type { BoardData, Catalogue, GameId, GameInfo, Rules } from "./types";

export type { DealLevel, FreeLevel, GameId, GameInfo, LevelInfo } from "./types";

const catalogue = table as unknown as Catalogue;

export const GENERATOR = catalogue.generator;
export const SEED_LIMIT = catalogue.seed_limit;
export const DAILY = catalogue.daily;
/** The families of techniques, each with its lessons. */
export const LESSONS = catalogue.lessons;
export const PRIZES = catalogue.prizes;
/** The chapters of the Path. */
export const PATH = catalogue.path;
/** Every pair of rules and size. */
export const GAMES = catalogue.games;

/** These come first wherever games are listed, and home gives them more room. */
export const LEADING: readonly GameId[] = ["sudoku", "classic"];

/** The games that players know by name. Each stands for its family's further sizes too. */
export const MAIN_GAMES = [
  ...LEADING.flatMap((leader) => GAMES.filter(({ id }) => id === leader)),
  ...GAMES.filter(
    ({ id, family, variant }) => id === family && variant === "classic" && !LEADING.includes(id),
  ),
];

/** One game for each variant of the board. It stands for its family's other sizes and rules. */
export const VARIANT_GAMES = GAMES.filter(
  ({ id, family, variant }) => id === family && variant !== "classic",
);

export const familyOf = (game: GameInfo): GameInfo[] => GAMES.filter(({ family }) => family === game.family);

/** A game's family under its own rules, the smallest board first. */
export const sizesOf = (game: GameInfo): GameInfo[] =>
  familyOf(game)
    .filter(({ rules }) => rules === game.rules)
    .sort((one, other) => one.size - other.size);

/** A game's family on its own board. */
export const rulesOf = (game: GameInfo): GameInfo[] =>
  familyOf(game).filter(({ size }) => size === game.size);

/** The variants that a board joins, each by its game. */
export const variantsIn = (variant = ""): GameInfo[] =>
  VARIANT_GAMES.filter((game) => variant.split("+").includes(game.variant));

/** The units of the usual board of a size. A game brings its own. */
export function boardOf(size: number): BoardData {
  const board = catalogue.boards.find((board) => board.size === size);
  if (!board) throw new Error(`No game has a board of size ${size}.`);
  return board;
}

/** An imported puzzle may pair any rules with any size. It then borrows the id of that size's game. */
export function gameOf(wanted: {
  rules: string;
  size: number;
  variant?: string;
  imported?: boolean;
}): GameInfo | undefined {
  const board = wanted.imported ? "classic" : (wanted.variant ?? "classic");
  const sized = GAMES.filter(({ size, variant }) => size === wanted.size && variant === board);
  const borrowed = wanted.imported && sized[0] ? { ...sized[0], rules: wanted.rules as Rules } : undefined;
  return sized.find(({ rules }) => rules === wanted.rules) ?? borrowed;
}
