/** One puzzle for each level is made ahead of time, so that a game without a typed seed opens at once. */

import { signal } from "@preact/signals";
import { type GameInfo, GENERATOR } from "../engine/catalogue";
import { request } from "../engine/client";
import { painted } from "../engine/painted";
import type { Level, Puzzle } from "../engine/types";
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
let making: { name: string; done: Promise<void> } | null = null;

/** Spares that the browser would not store. They are worth no warning, and no other entry's room. */
const unstored = new Map<string, string>();
const spareNamed = (name: string) => unstored.get(name) ?? stored(name);

async function make({ game: { rules, size }, level }: Order, name: string): Promise<void> {
  const onProgress = (fraction: number) => {
    progress.value = fraction;
  };
  onProgress(0);
  // Starting the worker would compete with drawing the screen that ordered the spare, which takes two frames.
  await painted();
  await painted();
  try {
    const recipe = { rules, size, level, seed: randomSeed(), generator: GENERATOR };
    const spare = JSON.stringify(await request("generate", recipe, { background: true, onProgress }));
    if (!attempt(() => put(name, spare))) unstored.set(name, spare);
  } catch {
    // Opening a game will meet the same fault, and tell the player.
    orders = [];
  }
  making = null;
  makeNext();
}

function makeNext(): void {
  orders = orders.filter((order) => spareNamed(nameOf(order)) === null);
  const order = making ? undefined : orders.shift();
  if (order) making = { name: nameOf(order), done: make(order, nameOf(order)) };
}

/** Has the missing spares made in the background, in place of any earlier order. */
export function orderSpares(game: GameInfo, only?: Level): void {
  orders = game.levels.filter(({ level }) => (only ?? level) === level).map(({ level }) => ({ game, level }));
  orders.reverse();
  makeNext();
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
