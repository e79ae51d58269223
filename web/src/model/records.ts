/**
 * Statistics are sums over one record for each game ever started. A record may be stored in several places, and the
 * furthest stands, so no reload, second tab or restored backup can count anything twice.
 */
import { computed } from "@preact/signals";
import type { GameId } from "../engine/catalogue";
import type { Level } from "../engine/types";
import { kept } from "./games/copies";
import { type GameRecord, isFurther, isRanked, isRecord } from "./record";
import { readChecked } from "./storage/checked";
import { digest } from "./storage/ids";
import { isObject, listOf } from "./storage/shapes";
import { isWaiting, names, put, stored } from "./storage/store";

const PACK = "2:records:";
const PACK_SIZE = 100;
/** Version 1 has an entry for each record, named after its id. */
const SINGLE = "1:played:";
const DAMAGED = "record-damaged";

const isPack = listOf(isRecord) as (data: unknown) => data is GameRecord[];
const isSingle = (data: unknown): data is GameRecord => isObject(data) && isRecord({ ...data, id: "" });

function merged(known: Map<string, GameRecord>, more: (GameRecord | undefined)[]): Map<string, GameRecord> {
  for (const record of more)
    if (record && isFurther(record, known.get(record.id))) known.set(record.id, record);
  return known;
}

const singles = computed(() =>
  names(SINGLE).flatMap((name) => {
    const found = readChecked(name, isSingle, DAMAGED);
    return found ? { name, record: { ...found, id: name.slice(SINGLE.length) } } : [];
  }),
);

const packed = computed(() =>
  merged(
    new Map(),
    names(PACK).flatMap((name) => readChecked(name, isPack, DAMAGED) ?? []),
  ),
);

export const recordsById = computed<ReadonlyMap<string, GameRecord>>(() => {
  const { copies, stubs } = kept.value;
  const loose = [...singles.value, ...stubs.values(), ...copies].map(({ record }) => record);
  return merged(new Map(packed.value), loose);
});

export const records = computed(() => [...recordsById.value.values()]);

/** Packs never change, so two tabs cannot spoil one. */
export function packsOf(all: GameRecord[]): [name: string, text: string][] {
  return Array.from({ length: Math.ceil(all.length / PACK_SIZE) }, (_, pack) => {
    const text = JSON.stringify(all.slice(pack * PACK_SIZE, (pack + 1) * PACK_SIZE));
    return [PACK + digest(text), text];
  });
}

/** Gathers records that have an entry to themselves, since a browser is slow to list many. May throw. */
export function packRecords(): void {
  const stubs = [...kept.peek().stubs].map(([name, { record }]) => ({ name, record }));
  const loose = [...singles.peek(), ...stubs].filter(({ name }) => !isWaiting(name) && stored(name));
  while (loose.length >= PACK_SIZE) {
    const some = loose.splice(-PACK_SIZE);
    for (const [name, text] of packsOf(some.map(({ record }) => record))) put(name, text);
    for (const { name } of some) put(name, null);
  }
}

export function bestTime(
  among: readonly GameRecord[],
  game: GameId,
  level?: Level,
  relaxed = false,
): number | null {
  let best: number | null = null;
  for (const record of among) {
    const ranked = isRanked(record) && record.game === game && Boolean(record.relaxed) === relaxed;
    if (ranked && (level ?? record.level) === record.level) best = Math.min(best ?? Infinity, record.ms);
  }
  return best;
}
