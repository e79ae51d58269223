/** Everything that the browser remembers, as one file. Restoring merges, and is all or nothing. */

import { decodeText } from "../ui/textFiles";
import { mergeGames } from "./merging";
import { Problem } from "./problem";
import { furthest, isRecord, RECORD, readRecord } from "./records";
import { faultInSave } from "./saves";
import { SETTINGS } from "./settings";
import { CURRENT, isSaved, PREVIOUS, type Saved, Slot } from "./slots";
import { isCount, isObject } from "./storage/shapes";
import { isAside, names, outsideChanges, parsed, read, writeAll } from "./storage/store";

const FORMAT = "ninelives-backup";
const VERSION = 1;
const LIMIT_MEGABYTES = 20;

const isGame = (name: string) => name.startsWith(CURRENT) || name.startsWith(PREVIOUS);

/** The shape of each entry that a backup carries. Other names are tab tokens and spare puzzles. */
function checkFor(name: string): ((data: unknown) => boolean) | null {
  if (name === SETTINGS) return isObject;
  if (name.startsWith(RECORD)) return isRecord;
  return isGame(name) ? isSaved : null;
}

async function faultIn(name: string, data: unknown): Promise<"damaged" | "newer" | null> {
  if (isAside(name)) return typeof data === "string" ? null : "damaged";
  if (!checkFor(name)?.(data)) return "damaged";
  if (!isGame(name)) return null;
  return faultInSave(name, data as Saved);
}

export async function writeBackup(): Promise<string> {
  const entries: Record<string, unknown> = {};
  for (const name of names("").sort()) {
    const text = read(name) ?? "";
    if (isAside(name)) entries[name] = text;
    else if (checkFor(name)) {
      // One damaged entry must not make the whole file one that a restore refuses.
      const data = parsed(text);
      if (await faultIn(name, data).catch(() => null)) entries[`aside:backup:${name}`] = text;
      else entries[name] = data;
    }
  }
  return JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 1);
}

async function readEntries(file: File): Promise<Map<string, unknown>> {
  if (file.size > LIMIT_MEGABYTES * 1e6) throw new Problem("backup-too-big", { megabytes: LIMIT_MEGABYTES });
  const backup = parsed(decodeText(await file.arrayBuffer()));
  if (!isObject(backup) || backup.format !== FORMAT || !isCount(backup.version))
    throw new Problem("backup-not-one");
  if ((backup.version as number) > VERSION) throw new Problem("backup-newer");
  if (!isObject(backup.entries)) throw new Problem("backup-damaged", { name: "entries" });
  const entries = new Map(Object.entries(backup.entries));
  for (const [name, data] of entries) {
    const fault = await faultIn(name, data);
    if (fault) throw new Problem(`backup-${fault}`, { name: name.slice(0, 40) });
  }
  return entries;
}

export async function restoreBackup(file: File): Promise<void> {
  const entries = await readEntries(file);
  const texts = new Map<string, string | null>();
  const slots = new Map<string, Slot>();
  for (const [name, data] of entries) {
    const slot = name.slice(name.indexOf(":") + 1);
    if (isGame(name)) slots.set(slot, new Slot(slot));
    else if (isAside(name)) texts.set(name, data as string);
    else
      texts.set(
        name,
        JSON.stringify(name !== SETTINGS && isRecord(data) ? furthest(readRecord(name), data) : data),
      );
  }
  for (const slot of slots.values()) {
    const theirs = (part: string) => (entries.get(part + slot.name) ?? null) as Saved | null;
    const { current, previous, surplus } = mergeGames(
      { current: slot.current(), previous: slot.previous() },
      { current: theirs(CURRENT), previous: theirs(PREVIOUS) },
    );
    for (const saved of surplus) {
      texts.set(`aside:${saved.id}-${saved.ms}:${CURRENT}${slot.name}`, JSON.stringify(saved));
    }
    texts.set(CURRENT + slot.name, current && JSON.stringify(current));
    texts.set(PREVIOUS + slot.name, previous && JSON.stringify(previous));
  }
  if (!writeAll(texts)) throw new Problem("backup-no-room");
  // A game that is open, here or in another tab, must not write over what was just restored.
  for (const slot of slots.values()) slot.claim();
  outsideChanges.value++;
}
