/** MicroPython's loader and WebAssembly, as modules that a classic worker can bundle. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import type { loadMicroPython } from "virtual:micropython";
import { zlibAsync } from "@gfx/zopfli";
import type { Plugin } from "vite";
import { cached } from "./cache.ts";
import { engineSources, type Preloaded, preload, started } from "./image.ts";
import { withoutFrozenModules } from "./unfreeze.ts";
import { withoutUnusedModules } from "./unused-modules.ts";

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

/** The page's interpreter opens no file and prints nothing. */
const NO_FILES: [RegExp, string][] = [
  [/,PATH=\{.*?(?=,UTF8Decoder=)/s, ""],
  [/,TTY=\{.*?(?=,UTF8ToString=)/s, ""],
  [/,ERRNO_CODES=\{.*?\}/s, ""],
  [/,preloadPlugins=\[\].*?(?=;var stringToUTF8=)/s, ""],
  [/Module\.PATH=PATH,Module\.PATH_FS=PATH_FS,/, ""],
  [/__syscall_chdir:function.*?(?=_abort_js:)/s, ""],
  [/fd_close:function.*?(?=has_attr:)/s, ""],
  [/FS\.createPreloadedFile=.*?FS\.staticInit\(\),/s, ""],
  [/Module\.preloadPlugins&&\(preloadPlugins=Module\.preloadPlugins\),/, ""],
  [/,Module\.FS=FS/, ""],
  [/FS:Module\.FS,/, ""],
  [/Module\.noFSInit\|\|FS\.initialized\|\|FS\.init\(\),TTY\.init\(\),/, ""],
  [/FS\.ignorePermissions=!1,/, ""],
  // Lists of what this build lacks, for warnings to those who write C.
  [/\["\w+"(,"\w+"){30,}\](?=\.forEach)/g, "[]"],
];

/** Each import that NO_FILES removes, as a function that answers "not implemented". */
function fileStubs(): string {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const stubs = imports.flatMap(({ name }) =>
    name.startsWith("__syscall_") ? `${name}:()=>-52,` : name.startsWith("fd_") ? `${name}:()=>52,` : [],
  );
  return stubs.join("");
}

function read(file: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(`${PACKAGE}/${file}`));
}

const wasm = withoutFrozenModules(read("micropython.wasm"));

function editedLoader(edits: [RegExp, string][]): string {
  let code = read("micropython.mjs").toString();
  for (const [pattern, replacement] of [...LOADER_EDITS, ...edits]) {
    const edited = code.replace(pattern, replacement);
    if (edited === code) throw new Error(`MicroPython's loader has changed: ${pattern} no longer matches.`);
    code = edited;
  }
  return code;
}

/** With the loader that the page runs, but with its files, in a context that passes for a worker. */
function loader(): typeof loadMicroPython {
  const source = editedLoader([]).replace("export async function", "async function");
  // The times of files would get into the image, and no two builds would be alike.
  const code = `Date.now = () => 0;${source};loadMicroPython`;
  const context = { WorkerGlobalScope: {}, TextDecoder, URL, console, WebAssembly, performance };
  return runInNewContext(code, context);
}

export const preloadEngine = (): Promise<Preloaded> => preload(loader(), wasm);

async function leanWasm(): Promise<Buffer> {
  const { python } = await started(loader(), wasm);
  return withoutUnusedModules(wasm, python, Object.values(engineSources()));
}

/** Base64 hides repeats from gzip, so a binary is deflated first. Zopfli does that 5% better than zlib. */
async function packed(name: string, bytes: Uint8Array): Promise<string> {
  return cached(name, bytes, async () =>
    Buffer.from(await zlibAsync(bytes, { numiterations: 1 })).toString("base64"),
  );
}

export function micropython(image: Uint8Array): Plugin {
  const code = async () => `${editedLoader([...NO_FILES, [/wasmImports=\{/, `$&${fileStubs()}`]])}
export const packedWasm = "${await packed("wasm", await leanWasm())}";
export const packedImage = "${await packed("image", image)}";`;
  const id = "virtual:micropython";
  return {
    name: "micropython",
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load: (source) => (source === `\0${id}` ? code() : null),
  };
}
