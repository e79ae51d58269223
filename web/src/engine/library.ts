/** The source of the modules that the image lacks. The single file holds it; on the site it follows the engine. */

/** Set by the first line of the engine's script. */
declare const engineLibrary: { json: string } | { address: string };

const FOLDER = 0x4000;
const FILE = 0x8000;

let parsed: Record<string, string> | undefined;
let coming: Promise<void> | undefined;

export const hasLibrary = () => "json" in engineLibrary || parsed !== undefined;

export function fetchLibrary(): Promise<void> {
  if (parsed || "json" in engineLibrary) return Promise.resolve();
  coming ??= fetch(engineLibrary.address)
    .then((answer) => (answer.ok ? answer.json() : Promise.reject(new Error(`No ${answer.url}`))))
    .then((sources) => {
      parsed = sources;
    })
    .finally(() => {
      coming = undefined;
    });
  return coming;
}

function sourceAt(path: string): string | undefined {
  if ("json" in engineLibrary) parsed ??= JSON.parse(engineLibrary.json);
  return parsed?.[path.slice(1)];
}

const has = (path: string) => sourceAt(path) !== undefined;

/** For Python. Paths begin with a slash. A module's path without `.py` counts as a file, which spares an exception. */
export const library = {
  mode: (path: string) => (has(`${path}/__init__.py`) ? FOLDER : has(path) || has(`${path}.py`) ? FILE : 0),
  read: sourceAt,
};
