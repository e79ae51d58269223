/** A puzzle for each likely level is made ahead of time, so that a game without a typed seed opens at once. */

import { signal } from "@preact/signals";
import { type GameInfo, GENERATOR } from "../engine/catalogue";
import { request } from "../engine/client";
import { painted } from "../engine/painted";
import type { Level, Puzzle } from "../engine/types";
import { recipeOf } from "./games/source";
import { randomSeed } from "./seeds";
import { parsed } from "./storage/checked";
import { attempt, put, stored } from "./storage/store";

interface Order {
  game: GameInfo;
  level: Level;
}

const nameOf = ({ game, level }: Order) => `1:spare:${GENERATOR}:${game.id}:${level}`;
const progress = signal(0);
let orders: Order[] = [];
let making: { name: string; done: Promise<void>; unwanted: AbortController } | null = null;

/** Spares that the browser would not store. They are worth no warning, and no other entry's room. */
const unstored = new Map<string, string>();
const spareNamed = (name: string) => unstored.get(name) ?? stored(name);

async function make({ game, level }: Order, name: string, signal: AbortSignal): Promise<void> {
  const onProgress = (fraction: number) => {
    progress.value = fraction;
  };
  onProgress(0);
  // Starting the worker would compete with drawing the screen that ordered the spare, which takes two frames.
  await painted();
  await painted();
  try {
    const recipe = recipeOf(game, level, randomSeed());
    const spare = JSON.stringify(await request("generate", recipe, { background: true, onProgress, signal }));
    if (!attempt(() => put(name, spare))) unstored.set(name, spare);
  } catch {
    // Opening a game will meet the same fault, and tell the player.
    if (!signal.aborted) orders = [];
  }
  making = null;
  makeNext();
}

function makeNext(): void {
  orders = orders.filter((order) => spareNamed(nameOf(order)) === null);
  const order = making ? undefined : orders.shift();
  if (!order) return;
  const [name, unwanted] = [nameOf(order), new AbortController()];
  making = { name, unwanted, done: make(order, name, unwanted.signal) };
}

/** Has the missing spares made in the background, in this order. Work on any other is given up. */
export function orderSpares(game: GameInfo, ...levels: Level[]): void {
  orders = levels.map((level) => ({ game, level }));
  if (!orders.some((order) => nameOf(order) === making?.name)) making?.unwanted.abort();
  makeNext();
}

/** These can take seconds, so they must not hold up the others. */
const isSlow = ({ family, size, variant }: GameInfo, level: Level) =>
  family === "sudoku"
    ? level === "expert" || level === "extreme" || (size > 9 && level !== "easy")
    : variant !== "classic" && level === "hard";

/** For a picker: the level that was played last, the quick ones from the hardest down, then the slow ones. */
export function likelyLevels(game: GameInfo, last: Level | undefined): Level[] {
  const others = game.levels.map(({ level }) => level).filter((level) => level !== last);
  const quick = others.filter((level) => !isSlow(game, level)).reverse();
  return [...(last ? [last] : []), ...quick, ...others.filter((level) => isSlow(game, level))];
}

/** The spare for a level, waited for if it is being made. The engine checks it like any other puzzle. */
export async function takeSpare(
  order: Order,
  onProgress: (fraction: number) => void,
): Promise<Puzzle | undefined> {
  const name = nameOf(order);
  if (making?.name === name) {
    const stop = progress.subscribe(onProgress);
    await making.done;
    stop();
  }
  const spare = parsed(spareNamed(name) ?? "");
  unstored.delete(name);
  attempt(() => put(name, null));
  return spare as Puzzle | undefined;
}
