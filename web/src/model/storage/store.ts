/**
 * Named texts in localStorage. What the browser refuses is kept in memory, and stored as soon as it can be.
 * A name begins with its format's version and its area, as in `2:game:`. Reading follows that area, as with a signal.
 */
import { batch, type Signal, signal } from "@preact/signals";
import { ROOT } from "./keys";

const RETRY_MS = 2000;

interface Unsaved {
  /** What readers get meanwhile; null is a removal. */
  text(): string | null;
  store(): void;
  /** Other tabs write this name too, and what they do store is newer. */
  isShared: boolean;
}

const unsaved = new Map<string, Unsaved>();
const areas = new Map<string, Signal<number>>();
let makeRoom = () => false;
let retry = 0;

/** Why something is not stored, for as long as that lasts. */
export const trouble = signal<"full" | "blocked" | null>(null);

function areaOf(name: string): Signal<number> {
  const key = name.split(":", 2).join(":");
  const area = areas.get(key) ?? signal(0);
  areas.set(key, area);
  return area;
}

const touch = (area: Signal<number>) => {
  area.value = area.peek() + 1;
};

/** What the browser really holds. */
export function stored(name: string): string | null {
  try {
    return localStorage.getItem(ROOT + name);
  } catch {
    return null;
  }
}

export function storedNames(prefix: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(ROOT + prefix));
    return keys.map((key) => key.slice(ROOT.length));
  } catch {
    return [];
  }
}

/** Stores now, or throws. Null removes. */
export function put(name: string, text: string | null): void {
  if (text === null) localStorage.removeItem(ROOT + name);
  else localStorage.setItem(ROOT + name, text);
  touch(areaOf(name));
}

/** For what may be left undone. False means that the browser refused some of it. */
export function attempt(puts: () => void): boolean {
  try {
    batch(puts);
    return true;
  } catch {
    return false;
  }
}

export function read(name: string): string | null {
  areaOf(name).value;
  const waiting = unsaved.get(name);
  return waiting ? waiting.text() : stored(name);
}

export function names(prefix: string): string[] {
  areaOf(prefix).value;
  const waiting = [...unsaved.keys()].filter((name) => name.startsWith(prefix));
  return [...new Set([...storedNames(prefix), ...waiting])];
}

export const isWaiting = (name: string): boolean => unsaved.has(name);

const isFull = (error: unknown) => /quota/i.test(String(error));

function storeWithRoom({ store }: Unsaved): void {
  for (;;) {
    try {
      store();
      return;
    } catch (error) {
      if (!isFull(error) || !makeRoom()) throw error;
    }
  }
}

function askBeforeLeaving(leaving: Event): void {
  storeUnsaved();
  if (unsaved.size > 0) leaving.preventDefault();
}

export function storeUnsaved(): void {
  batch(() => {
    let refusal: typeof trouble.value = null;
    // The latest first: it may be the removal that makes room for the others.
    for (const [name, waiting] of [...unsaved].reverse()) {
      try {
        storeWithRoom(waiting);
        unsaved.delete(name);
      } catch (error) {
        refusal = isFull(error) ? "full" : "blocked";
      }
    }
    trouble.value = refusal;
  });
  clearTimeout(retry);
  // Only for as long as it is needed, since it keeps some browsers from caching the page.
  (unsaved.size > 0 ? addEventListener : removeEventListener)("beforeunload", askBeforeLeaving);
  // Nothing tells a page that another has freed some room, if that was by the browser's own means.
  if (unsaved.size > 0) retry = window.setTimeout(storeUnsaved, RETRY_MS);
}

/** A write in several steps. `store` is run again and again until it gets through. */
export function writeBy(name: string, text: Unsaved["text"], store: () => void, isShared = false): void {
  batch(() => {
    unsaved.delete(name);
    unsaved.set(name, { text, store, isShared });
    touch(areaOf(name));
    storeUnsaved();
  });
}

export function write(name: string, text: string | null): void {
  const store = () => put(name, text);
  writeBy(name, () => text, store, true);
}

/** `free` gives up something that can be spared, with `put`, and says whether there was any such thing. */
export function whenFull(free: () => boolean): void {
  makeRoom = free;
}

/** Tells of each text that another tab gives this name. */
export function onOutsideWrite(name: string, hear: (text: string | null) => void): void {
  addEventListener("storage", ({ key, newValue }) => key === ROOT + name && hear(newValue));
}

function lookAgain(): void {
  batch(() => areas.forEach(touch));
  storeUnsaved();
}

addEventListener("storage", ({ key }) => {
  if (!key) return lookAgain();
  const name = key.slice(ROOT.length);
  if (key.startsWith(ROOT)) {
    if (unsaved.get(name)?.isShared) unsaved.delete(name);
    touch(areaOf(name));
  }
  storeUnsaved();
});
// A page that the browser had put to sleep has missed the events, and one that is leaving gets no more tries.
addEventListener("pageshow", ({ persisted }) => persisted && lookAgain());
addEventListener("pagehide", storeUnsaved);
document.addEventListener("visibilitychange", lookAgain);
