/** Named texts in localStorage. What cannot be written there is kept in memory, so play goes on. */
import { signal } from "@preact/signals";
import { notify } from "../../ui/notices";

/** The number is the version of the layout in docs/storage.md. */
const PREFIX = "ninelives:1:";
const ASIDE = "aside:";

/** What the browser would not take; null is a removal. */
const unsaved = new Map<string, string | null>();
/** Names whose stored text could not be copied elsewhere, and so must not be overwritten. */
const untouchable = new Set<string>();
let hasWarned = false;

/** Counts changes made by other tabs and by a restore. Read it to be redrawn on them. */
export const outsideChanges = signal(0);

addEventListener("storage", ({ key }) => {
  // What another tab did store is newer than what we could not.
  if (key?.startsWith(PREFIX)) unsaved.delete(key.slice(PREFIX.length));
  outsideChanges.value++;
});

function warn(error: unknown): void {
  if (hasWarned) return;
  hasWarned = true;
  const full = error instanceof Error && /quota/i.test(error.name + error.message);
  notify({ id: full ? "storage-full" : "storage-blocked" });
}

export function read(name: string): string | null {
  const kept = unsaved.get(name);
  if (kept !== undefined) return kept;
  try {
    return localStorage.getItem(PREFIX + name);
  } catch (error) {
    warn(error);
    return null;
  }
}

function writeThrough(name: string, text: string | null): void {
  if (text === null) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, text);
  unsaved.delete(name);
}

/** Writes, or removes for null. False means that it will not outlive this page. */
export function write(name: string, text: string | null): boolean {
  unsaved.set(name, text);
  if (untouchable.has(name)) return false;
  try {
    writeThrough(name, text);
    return true;
  } catch (error) {
    warn(error);
    return false;
  }
}

/** Writes everything, or nothing if the browser refuses any of it. */
export function writeAll(texts: ReadonlyMap<string, string | null>): boolean {
  const before: [string, string | null][] = [];
  try {
    for (const [name, text] of texts) {
      if (untouchable.has(name)) throw new Error(`${name} is not to be overwritten`);
      const old = read(name);
      writeThrough(name, text);
      before.unshift([name, old]);
    }
    return true;
  } catch {
    for (const [name, old] of before) write(name, old);
    return false;
  }
}

export function names(prefix: string): string[] {
  const found = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
  } catch (error) {
    warn(error);
  }
  return [...found].filter((name) => name.startsWith(prefix) && unsaved.get(name) !== null);
}

export function uniqueId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))]
    .map((part) => part.toString(36).padStart(7, "0"))
    .join("");
}

/** From now on, writes to this name stay in memory. */
export function protect(name: string): void {
  untouchable.add(name);
}

/** Moves a text that cannot be used out of the way, unchanged, and tells the player why. */
export function setAside(name: string, notice: string): void {
  if (!write(`${ASIDE}${uniqueId()}:${name}`, read(name))) protect(name);
  write(name, null);
  notify({ id: notice });
}

export function isAside(name: string): boolean {
  return name.startsWith(ASIDE);
}

/** Stored JSON of the expected shape. Anything else is set aside. */
export function readChecked<T>(name: string, fits: (data: unknown) => data is T, notice: string): T | null {
  const text = read(name);
  if (text === null) return null;
  const data = parsed(text);
  if (fits(data)) return data;
  setAside(name, notice);
  return null;
}

/** Far more than any of our formats has, and far less than would overflow a stack here or in the engine. */
const NESTING_LIMIT = 16;

function isShallow(data: unknown): boolean {
  let layer = [data];
  for (let depth = 0; depth <= NESTING_LIMIT && layer.length > 0; depth++) {
    layer = layer.flatMap((part) => (part && typeof part === "object" ? Object.values(part) : []));
  }
  return layer.length === 0;
}

export function parsed(text: string): unknown {
  try {
    const data = JSON.parse(text);
    return isShallow(data) ? data : undefined;
  } catch {
    return undefined;
  }
}
