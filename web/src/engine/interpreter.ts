/** Boots MicroPython with the engine's modules at hand. */
import { loadMicroPython, type MicroPython, packedWasm } from "virtual:micropython";
import modules from "../../generated/engine.json";
import { fromBase64 } from "./base64";

const HEAP_BYTES = 4 << 20;
const STACK_WORDS = 16 << 10;

// By default garbage is collected after every 16 KB, which is after every tap.
const SETTINGS = `
import gc
gc.threshold(${HEAP_BYTES / 4})`;

// A module is read only when it is imported. Writing them all into the loader's file system took longer
// than compiling the ones that a game needs.
const MOUNT_LIBRARY = `
import io, sys, vfs, library
class Library:
    def mount(self, *options): pass
    def stat(self, path):
        mode = library.mode(path)
        if not mode: raise OSError(2)
        return (mode,) + (0,) * 9
    def open(self, path, mode): return io.StringIO(library.read(path))
vfs.mount(Library(), "/engine")
sys.path[:] = ["/engine", ".frozen"]`;
const FOLDER = 0x4000;
const FILE = 0x8000;

/** ninelives/engine/service.py. Answers are JSON text. */
export interface Service {
  call(method: string, args: string): string;
  resume(job: number): string;
  cancel(job: number): void;
}

/** The browser's own inflater is several times as fast, but Safari has it only from 16.4. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<BufferSource> {
  if (typeof DecompressionStream === "undefined") return (await import("./inflater")).unzlib(bytes);
  const inflated = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).arrayBuffer();
}

async function instantiate(compiled: WebAssembly.Module, imports: WebAssembly.Imports) {
  const instance = await WebAssembly.instantiate(compiled, imports);
  // No browser API tells an instance's WebAssembly memory, so tests and benchmarks read it here.
  Object.assign(globalThis, { engineMemory: instance.exports.memory });
  return instance;
}

/** Paths begin with a slash. A module's path without `.py` counts as a file, which spares an exception. */
function library(sources: Record<string, string>) {
  const has = (path: string) => path.slice(1) in sources;
  return {
    mode: (path: string) => (has(`${path}/__init__.py`) ? FOLDER : has(path) || has(`${path}.py`) ? FILE : 0),
    read: (path: string) => sources[path.slice(1)],
  };
}

export async function compile(): Promise<WebAssembly.Module> {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is not available");
  return WebAssembly.compile(await inflate(fromBase64(packedWasm)));
}

export async function boot(compiled: WebAssembly.Module): Promise<Service> {
  const python = await new Promise<MicroPython>((resolve, reject) => {
    loadMicroPython({
      heapsize: HEAP_BYTES,
      pystack: STACK_WORDS,
      instantiateWasm: (imports, done) => instantiate(compiled, imports).then(done).catch(reject),
    }).then(resolve, reject);
  });
  python.registerJsModule("library", library(modules));
  python.runPython(SETTINGS + MOUNT_LIBRARY);
  const { call, resume, cancel } = python.pyimport<Service>("ninelives.engine.service");
  return { call, resume, cancel };
}
