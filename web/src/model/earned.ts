/**
 * What a player has earned, as counts by key. A count only rises, so two tabs and any number of restores merge by maximum.
 * The count is part of the entry's name: no tab can write a lower one over a higher.
 */
import { computed } from "@preact/signals";
import { isCount, isObject } from "./storage/shapes";
import { names, put, storedNames, writeBy } from "./storage/store";

export type Earnings = Record<string, number>;

const EARNED = "2:earned:";
/** A key is a path, such as `drill/x-wing/best`. */
const isKey = (key: string) => /^[\w-]+(\/[\w-]+)+$/.test(key) && key.length <= 100;
const entryOf = (key: string, count: number): [name: string, text: string] => [
  `${EARNED}${key}:${count}`,
  "1",
];

function readName(name: string): [key: string, count: number] {
  const [key = "", count] = name.slice(EARNED.length).split(":");
  return [key, Number(count)];
}

export const earnings = computed(() => {
  const found: Earnings = {};
  for (const [key, count] of names(EARNED).map(readName))
    if (isKey(key) && isCount(count) && count > (found[key] ?? 0)) found[key] = count;
  return found;
});

export const earned = (key: string): number => earnings.value[key] ?? 0;

export function earn(key: string, count: number): void {
  if (count <= (earnings.peek()[key] ?? 0)) return;
  const [name, text] = entryOf(key, count);
  const store = () => {
    put(name, text);
    for (const other of storedNames(`${EARNED}${key}:`)) if (readName(other)[1] < count) put(other, null);
  };
  writeBy(name, () => text, store);
}

export const isEarnings = (data: unknown): data is Earnings =>
  isObject(data) && Object.entries(data).every(([key, count]) => isKey(key) && isCount(count));

/** The counts that `others` would raise, and by how much. */
export const risesTo = (others: Earnings) =>
  Object.entries(others)
    .map(([key, count]) => [key, count - (earnings.peek()[key] ?? 0)] as const)
    .filter(([, rise]) => rise > 0);

/** The entries that would raise a count to that of `others`. */
export const entriesBeyond = (others: Earnings) => risesTo(others).map(([key]) => entryOf(key, others[key]));
