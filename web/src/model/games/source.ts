/** Where a game's puzzle comes from: all that its address says. */

import { GAMES, type GameInfo, GENERATOR, gameOf } from "../../engine/catalogue";
import type { Level, Recipe, Rules } from "../../engine/types";
import { type Day, isDay } from "../days";
import { Problem } from "../problem";
import { sameSeed } from "../seeds";
import { isCount, isFlag, isText, optional, shaped } from "../storage/shapes";

/** An empty seed with no `puzzle` asks for any puzzle of the level. The classic board has no `variant`. */
export interface Source extends Recipe {
  /** The clues that the player brought. */
  puzzle?: string;
  /** Their board in the engine's code, unless `variant` says it all. */
  board?: string;
  daily?: Day;
  /** The code that it was opened from, which holds its ghost. */
  code?: string;
  /** The technique whose lesson it was opened from. */
  lesson?: string;
  /** The stage of the Path whose puzzle it is. */
  stage?: string;
  /** A series of boards. Its rules, size and level are only those of `runSource`. */
  run?: boolean;
}

const hasFields = shaped<Source>({
  rules: isText,
  size: isCount,
  level: isText,
  seed: isText,
  generator: isCount,
  variant: optional(isText),
  puzzle: optional(isText),
  board: optional(isText),
  daily: optional(isDay),
  code: optional(isText),
  lesson: optional(isText),
  stage: optional(isText),
  run: optional(isFlag),
});

export interface NamedBoard {
  variant?: string | undefined;
  board?: string | undefined;
}

/** What a source says of its board. */
export const boardFields = ({ variant, board }: NamedBoard): Pick<Source, "variant" | "board"> => ({
  variant: variant === "classic" ? undefined : variant,
  board,
});

export function recipeOf(game: GameInfo, level: Level, seed: string, generator = GENERATOR): Source {
  return { rules: game.rules, size: game.size, level, seed, generator, ...boardFields(game) };
}

/** An empty seed asks for any run. */
export function runSource(seed = "", generator = GENERATOR): Source {
  return { rules: "deal", size: 9, level: "medium", seed, generator, run: true };
}

export const presetOf = (source: Source) =>
  gameOf({ ...source, imported: Boolean(source.puzzle) }) as GameInfo;

export function isSource(data: unknown): data is Source {
  if (!hasFields(data) || !presetOf(data)) return false;
  return Boolean(data.puzzle) || presetOf(data).levels.some(({ level }) => level === data.level);
}

/** An imported game's address spells out its clues, in one way. The engine checks them when the game opens. */
export function importedSource(
  rules: Rules,
  line: string,
  generator = GENERATOR,
  on: NamedBoard = {},
): Source {
  const { length } = [...line];
  const size = GAMES.find((game) => game.size ** 2 === length)?.size;
  if (!size) throw new Problem("error-line-length", { length });
  const upper = size > 9 ? line.replace(/[a-f]/g, (it) => it.toUpperCase()) : line;
  const puzzle = size === 16 ? upper : upper.replaceAll("0", ".");
  return { rules, size, level: "medium", seed: "", generator, puzzle, ...boardFields(on) };
}

/** Games on one shelf are begun in the same way, so one takes another's place. Addresses of reviews name it. */
export function shelfOf(source: Source): string {
  const { daily, code, puzzle, variant, lesson, stage } = source;
  if (stage) return `stage:${stage}:${presetOf(source).id}`;
  const imported = lesson ? "lesson:" : variant ? `imported:${variant}:` : "imported:";
  const origin = daily ? `daily:${daily}:` : code ? "shared:" : puzzle ? imported : "";
  return origin + (source.run ? "run" : presetOf(source).id);
}

export function isSamePuzzle(one: Source, other: Source): boolean {
  const fixed = ["rules", "size", "level", "generator", "puzzle", "variant", "board", "run"] as const;
  return fixed.every((field) => one[field] === other[field]) && sameSeed(one.seed, other.seed);
}
