/** Games as version 1 stored them: two to a slot, and any more set aside. */
import { parsed, setAside } from "../storage/checked";
import { isText, shaped } from "../storage/shapes";
import { attempt, names, put, read, stored } from "../storage/store";
import { Writer } from "./copies";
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

async function bringOver(name: string): Promise<void> {
  const key = `1:${name}`;
  const text = read(key) ?? "";
  const game = gameOfVersion1(name, parsed(text));
  const admitted = game ? await admit(game) : "damaged";
  if (typeof admitted === "string") {
    // The player has been told of what was aside already.
    if (read(key) === text) setAside(key, name.startsWith("aside:") ? undefined : `save-${admitted}`);
    return;
  }
  // A tab of the earlier version may still be playing, and then the next start takes its further moves.
  const removeOriginal = () => stored(key) === text && put(key, null);
  new Writer(admitted.id, admitted.log).write(admitted.entry, removeOriginal);
}

async function migrate(): Promise<void> {
  attempt(() => names("1:owner:").map((name) => put(name, null)));
  for (const name of AREAS.flatMap((area) => names(`1:${area}`))) await bringOver(name.slice("1:".length));
  tidy();
}

let migration: Promise<void> | undefined;

/** Settles once every stored game is in today's layout. If the engine fails, the next call tries again. */
export function migrated(): Promise<void> {
  migration ??= migrate().catch((error) => {
    migration = undefined;
    throw error;
  });
  return migration;
}
