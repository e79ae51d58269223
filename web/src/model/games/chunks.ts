/**
 * A long log is stored in chunks that never change, so a move writes no more at the end of a game than at its start.
 * A chunk names the one before it, and is itself named after its content, so copies of a game share their past.
 */
import { ASIDE } from "../storage/checked";
import { digest } from "../storage/ids";
import { put, stored, storedNames } from "../storage/store";

const CHUNK = "2:log:";
const CHUNK_LENGTH = 1000;
const CHUNK_NAME = /2:log:\w+:\w+/;

/** A log as it is stored: the name of its last chunk, if it has any, and the rest. */
export interface Chunked {
  chunk: string;
  tail: string;
}

const prefixOf = (id: string) => `${CHUNK}${digest(id)}:`;

/** Stores what has grown too long for the tail, or throws. */
export function putChunks(id: string, { chunk, tail }: Chunked): Chunked {
  let start = 0;
  for (; tail.length - start > CHUNK_LENGTH; start += CHUNK_LENGTH) {
    const text = `${chunk}\n${tail.slice(start, start + CHUNK_LENGTH)}`;
    chunk = prefixOf(id) + digest(text);
    if (stored(chunk) !== text) put(chunk, text);
  }
  return { chunk, tail: tail.slice(start) };
}

/** From the last chunk back to the first, or to one that is missing or damaged. */
function* chain(last: string): Generator<{ name: string; before: string; piece: string }> {
  for (let name = last; name; ) {
    const text = stored(name) ?? "";
    if (!name.endsWith(`:${digest(text)}`)) return;
    const before = text.slice(0, text.indexOf("\n"));
    yield { name, before, piece: text.slice(before.length + 1) };
    name = before;
  }
}

/** Null if part of it is gone. */
export function wholeLog({ chunk, tail }: Chunked): string | null {
  const links = [...chain(chunk)].reverse();
  return (links[0]?.before ?? chunk) ? null : links.map(({ piece }) => piece).join("") + tail;
}

/** Removes the chunks, of one game or of all, that neither these entries nor any that was set aside lead to. */
export function sweepChunks(entries: string[], id?: string): void {
  const lasts = [...entries, ...storedNames(ASIDE)].map((name) => CHUNK_NAME.exec(stored(name) ?? "")?.[0]);
  const needed = new Set(lasts.flatMap((last) => [...chain(last ?? "")].map(({ name }) => name)));
  for (const name of storedNames(id === undefined ? CHUNK : prefixOf(id)))
    if (!needed.has(name)) put(name, null);
}
