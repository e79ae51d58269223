/** The source of the modules that the image lacks. The single file holds it; on the site it follows the engine. */
import { unpacker } from "../packing/unpack.ts";

export interface Library {
  /** By path: the source, or where in a pack it stands. */
  modules: Record<string, string | [pack: number, text: number]>;
  packs: string[];
}

/** Set by the first line of the engine's script. */
declare const engineLibrary: { json: string } | { address: string };

const FOLDER = 0x4000;
const FILE = 0x8000;

let json = "json" in engineLibrary ? engineLibrary.json : undefined;
let parsed: Library | undefined;
let coming: Promise<void> | undefined;
const unpackers: ReturnType<typeof unpacker>[] = [];

export const hasLibrary = () => json !== undefined;

export function fetchLibrary(): Promise<void> {
  if (hasLibrary() || "json" in engineLibrary) return Promise.resolve();
  coming ??= fetch(engineLibrary.address)
    .then((answer) => answer.text())
    .then((text) => {
      // It is parsed when a module is first needed. A host's error page must not pass for it until then.
      if (!text.startsWith('{"modules":') || !text.endsWith('"]}')) throw new Error("No library");
      json = text;
    })
    .finally(() => {
      coming = undefined;
    });
  return coming;
}

function entryAt(path: string): Library["modules"][string] | undefined {
  if (json) parsed ??= JSON.parse(json);
  return parsed?.modules[path.slice(1)];
}

function sourceAt(path: string): string | undefined {
  const entry = entryAt(path);
  if (!parsed || !Array.isArray(entry)) return entry as string | undefined;
  const [pack, text] = entry;
  unpackers[pack] ??= unpacker(parsed.packs[pack]);
  return unpackers[pack](text);
}

const has = (path: string) => entryAt(path) !== undefined;

/** For Python. Paths begin with a slash. A module's path without `.py` counts as a file, which spares an exception. */
export const library = {
  mode: (path: string) => (has(`${path}/__init__.py`) ? FOLDER : has(path) || has(`${path}.py`) ? FILE : 0),
  read: sourceAt,
};
