/** An imported game's address spells out its clues, so it needs neither a seed nor anything stored. */
import { type GameInfo, GENERATOR, gameOf } from "../../engine/catalogue";
import type { Rules } from "../../engine/types";
import { Problem } from "../../model/problem";
import type { PlayRoute } from "../../routing/addresses";
import { SIZES } from "./lines";

export const IMPORT_ADDRESS = "#/import";

export const importedSlot = (game: GameInfo) => `imported:${game.id}`;

/** The engine checks the clues when the game opens. */
export function importedRoute(rules: Rules, line: string, generator = GENERATOR): PlayRoute {
  const { length } = [...line];
  const size = SIZES.find((side) => side ** 2 === length);
  if (!size) throw new Problem("error-line-length", { length });
  const game = gameOf({ rules, size, imported: true }) as GameInfo;
  const puzzle = size === 16 ? line.replace(/[a-f]/g, (it) => it.toUpperCase()) : line.replaceAll("0", ".");
  // The version comes last, because a messenger takes a closing dot for the end of a sentence.
  const extras = { puzzle, v: String(generator) };
  return { screen: "play", game, level: "medium", seed: "", generator, slot: importedSlot(game), extras };
}
