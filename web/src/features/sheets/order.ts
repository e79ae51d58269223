/** What a class set is made of. Its address says all of it. */

import { type GameInfo, rulesOf } from "../../engine/catalogue";
import type { Level } from "../../engine/types";
import { presetOf, recipeOf } from "../../model/games/source";
import { Problem } from "../../model/problem";
import { randomSeed } from "../../model/seeds";
import { quoted, readSource, sheetsAddress } from "../../routing/addresses";

export const COUNTS = Array.from({ length: 40 }, (_, index) => index + 1);
export const PARTS = ["all", "puzzles", "solutions"] as const;
/** In characters, for the heading and the seed. Either fits the room that a sheet keeps for it. */
export const TEXT_LIMIT = 50;

export interface Order {
  game: GameInfo;
  level: Level;
  seed: string;
  generator: number;
  count: number;
  /** Puzzles to a sheet. */
  each: number;
  print: (typeof PARTS)[number];
  heading: string;
}

/** As many as leave room to write in a cell. */
export const fittingOn = ({ size }: GameInfo) => (size > 9 ? [1, 2] : size > 6 ? [1, 2, 4] : [1, 2, 4, 6]);

/** Short enough to type back from a sheet. */
export const freshSeed = () => randomSeed().slice(-6);

/** After a change of game, keeps what the new one allows. */
export function fitted(order: Order): Order {
  const { game } = order;
  const { level } = game.levels.find((it) => it.level === order.level) ?? game.levels[0];
  return { ...order, level, each: Math.min(order.each, Math.max(...fittingOn(game))) };
}

export function readOrder(search: string): Order {
  const query = new URLSearchParams(search || "rules=paper&size=9&level=easy");
  query.delete("puzzle");
  const source = readSource(query);
  const named = presetOf(source);
  const game = rulesOf(named).find(({ rules }) => rules === "paper") ?? named;

  function choice<Value>(name: string, values: readonly Value[], usual: Value, choices = values.join(", ")) {
    const given = query.get(name) ?? String(usual);
    const value = values.find((it) => String(it) === given);
    if (value === undefined)
      throw new Problem("problem-address-value", { name, given: quoted(given), choices });
    return value;
  }

  if ([...source.seed].length > TEXT_LIMIT) throw new Problem("problem-seed-long", { limit: TEXT_LIMIT });
  return {
    game,
    level: source.level,
    seed: source.seed || freshSeed(),
    generator: source.generator,
    count: choice("count", COUNTS, 24, `1–${COUNTS.length}`),
    each: choice("each", fittingOn(game), game.size > 6 ? 1 : 4),
    print: choice("print", PARTS, "all"),
    heading: [...(query.get("heading") ?? "")].slice(0, TEXT_LIMIT).join(""),
  };
}

export function orderAddress({ game, level, seed, generator, count, each, print, heading }: Order): string {
  const query = new URLSearchParams({
    ...(heading && { heading }),
    count: `${count}`,
    each: `${each}`,
    print,
  });
  return `${sheetsAddress(recipeOf(game, level, seed, generator))}&${query}`;
}
