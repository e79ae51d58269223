/** Stored JSON, which may be anything by the time it is read again. What cannot be used is set aside, never deleted. */
import { notify } from "../notices";
import { digest } from "./ids";
import { put, read, stored, writeBy } from "./store";

export const ASIDE = "2:aside:";

/** Far more than any of our formats has, and far less than would overflow a stack here or in the engine. */
const NESTING_LIMIT = 16;

function isShallow(data: unknown, depth: number): boolean {
  if (typeof data !== "object" || data === null) return true;
  return depth < NESTING_LIMIT && Object.values(data).every((part) => isShallow(part, depth + 1));
}

export function parsed(text: string): unknown {
  try {
    const data = JSON.parse(text);
    return isShallow(data, 0) ? data : undefined;
  } catch {
    return undefined;
  }
}

/** Named after the text too, so that setting it aside twice leaves one. */
export const asideName = (name: string, text: string) => `${ASIDE}${digest(text)}:${name}`;

export function setAside(name: string, notice?: string): void {
  const text = read(name);
  if (text === null) return;
  const move = () => {
    put(asideName(name, text), text);
    if (stored(name) === text) put(name, null);
  };
  writeBy(name, () => null, move);
  if (notice) notify({ id: notice });
}

const known = new Map<string, { text: string; data: unknown }>();

/** The same text gives the same object again, unparsed and unchecked, so it must not be changed. */
export function readChecked<T>(name: string, fits: (data: unknown) => data is T, notice: string): T | null {
  const text = read(name);
  const before = known.get(name);
  if (before?.text === text) return before.data as T;
  known.delete(name);
  if (text === null) return null;
  const data = parsed(text);
  if (fits(data)) {
    known.set(name, { text, data });
    return data;
  }
  // Storage is read while drawing, and a drawing must not change what is drawn.
  queueMicrotask(() => read(name) === text && setAside(name, notice));
  return null;
}
