/** Only the engine can tell which game a code is for. */

import { request } from "../engine/client";
import { boardFields, runSource } from "../model/games/source";
import type { Wanted } from "../model/opening";

/** Past the engine's limit, so that it is still the engine that refuses. */
const MOST_TO_SEND = 100_000;

export const readCodes = new Map<string, Wanted>();

/** Has the engine find and check the code in a link or a message. */
export async function readCode(message: string): Promise<Wanted> {
  const text = message
    .slice(0, MOST_TO_SEND)
    .replace(/%([0-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/%[0-9a-f]{2}|[^ -~]/gi, " ");
  const facts = await request("read_code", { text });
  const { rules, size, level, seed, generator, variant, puzzle, code, ghost } = facts;
  const board = boardFields({ variant, board: facts.board_code });
  const source = { rules, size, level, seed, generator, ...board, code, puzzle: puzzle || undefined };
  const wanted = { source: facts.run ? { ...runSource(seed, generator), code } : source, isRace: ghost };
  readCodes.set(code, wanted);
  return wanted;
}
