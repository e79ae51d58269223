/** MicroPython's loader and WebAssembly, as modules that a classic worker can bundle. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import { deflateSync } from "node:zlib";
import type { Plugin } from "vite";
import { type Preloaded, preload } from "./image.ts";

const PACKAGE = "@micropython/micropython-webassembly-pyscript";

/** The loader's support for Node needs top-level await and `import.meta`, which a classic worker lacks. */
const LOADER_EDITS: [RegExp, string][] = [
  [/if\(globalThis\.loadMicroPython=loadMicroPython,.*?(?=class PyProxy\{)/s, ""],
  [/ENVIRONMENT_IS_NODE=globalThis\.process.*?\.type,/, ""],
  [/if\(ENVIRONMENT_IS_NODE\)\{const\{createRequire.*?\}(?=var readAsync)/, ""],
  [/ENVIRONMENT_IS_NODE/g, "false"],
  [/require\("\w+"\)/g, "null"],
  [/import\.meta\.url/g, '""'],
  [/export default _createMicroPythonModule;/, ""],
  // Lets the worker hand over a compiled module, where the loader would fetch an address.
  [/let Module=\{locateFile:/, "let Module={instantiateWasm:options.instantiateWasm,locateFile:"],
];

function read(file: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(`${PACKAGE}/${file}`));
}

function classicLoader(): string {
  let code = read("micropython.mjs").toString();
  for (const [pattern, replacement] of LOADER_EDITS) {
    const edited = code.replace(pattern, replacement);
    if (edited === code) throw new Error(`MicroPython's loader has changed: ${pattern} no longer matches.`);
    code = edited;
  }
  return code;
}

/** With the very loader that the page runs, in a context that passes for a worker. */
export function preloadEngine(): Promise<Preloaded> {
  const loader = classicLoader().replace("export async function", "async function");
  // The times of files would get into the image, and no two builds would be alike.
  const code = `Date.now = () => 0;${loader};loadMicroPython`;
  const context = { WorkerGlobalScope: {}, TextDecoder, URL, console, WebAssembly, performance };
  return preload(runInNewContext(code, context), read("micropython.wasm"));
}

/** Base64 hides repeats from gzip, so a binary is deflated first. */
function packed(bytes: Uint8Array): string {
  return deflateSync(bytes, { level: 9, memLevel: 6 }).toString("base64");
}

export function micropython(image: Uint8Array): Plugin {
  const code = () => `${classicLoader()}
export const packedWasm = "${packed(read("micropython.wasm"))}";
export const packedImage = "${packed(image)}";`;
  const id = "virtual:micropython";
  return {
    name: "micropython",
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load: (source) => (source === `\0${id}` ? code() : null),
  };
}
