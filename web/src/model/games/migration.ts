/** Games as version 1 stored them: two to a slot, and any more set aside. */
import { parsed, setAside } from "../storage/checked";
import { isText, shaped } from "../storage/shapes";
import { attempt, put, read, stored, storedNames } from "../storage/store";
import { originals, Writer } from "./copies";
import { admit, type Outside } from "./loading";
import { tidy } from "./tidying";

/** Version 1 kept no dates, so this is all that is known of their order: the earliest first. */
const AREAS = ["aside:", "previous:", "game:"];

const isSaved = shaped<{ id: string; address: string; save: string }>({
  id: isText,
  address: isText,
  save: isText,
});

export const mayHoldGame = (name: string) => AREAS.some((area) => name.startsWith(area));

export function gameOfVersion1(name: string, data: unknown): Outside | null {
  if (!isSaved(data)) return null;
  const { id, address, save } = data;
  const daily = /[?&]daily=([\d-]{10})(&|$)/.exec(address)?.[1];
  const code = /^#\/shared\/(.+)/.exec(address)?.[1];
  return { id, save, daily, code, played: 0, order: AREAS.findIndex((area) => name.startsWith(area)) };
}

async function bringOver(key: string, text: string): Promise<void> {
  const name = key.slice("1:".length);
  const game = gameOfVersion1(name, parsed(text));
  const admitted = game ? await admit(game) : "damaged";
  if (typeof admitted === "string") {
    // The player has been told of what was aside already.
    if (read(key) === text) setAside(key, name.startsWith("aside:") ? undefined : `save-${admitted}`);
    return;
  }
  const writer = new Writer(admitted.id, admitted.log);
  // A tab of the earlier version may have played on meanwhile.
  originals.set(writer.key, () => stored(key) === text && put(key, null));
  writer.write(admitted.entry);
}

/** The texts that have been brought over. With no room, they stay where they were. */
const done = new Map<string, string>();
let isTidy = false;

async function migrate(): Promise<void> {
  for (const key of storedNames("1:").filter((name) => mayHoldGame(name.slice("1:".length)))) {
    const text = stored(key);
    if (text === null || text === done.get(key)) continue;
    await bringOver(key, text);
    done.set(key, text);
    isTidy = false;
  }
  if (isTidy) return;
  isTidy = true;
  attempt(() => storedNames("1:owner:").map((name) => put(name, null)));
  tidy();
}

let latest = Promise.resolve();

/** Settles once every stored game is in today's layout. Each call looks again: an old tab may still be writing. */
export function migrated(): Promise<void> {
  latest = latest.then(migrate, migrate);
  return latest;
}
