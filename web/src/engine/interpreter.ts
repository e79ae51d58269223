/** Boots MicroPython with the engine's modules in its file system. */
import { loadMicroPython, type MicroPython, packedWasm } from "virtual:micropython";
import modules from "../../generated/engine.json";
import { fromBase64 } from "./base64";

const HEAP_BYTES = 4 << 20;
const STACK_WORDS = 16 << 10;

// By default garbage is collected after every 16 KB, which is after every tap.
const SETTINGS = `
import gc, sys
gc.threshold(${HEAP_BYTES / 4})
sys.path[:] = ["/lib", ".frozen"]`;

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

async function instantiate(compiled: Promise<WebAssembly.Module>, imports: WebAssembly.Imports) {
  const instance = await WebAssembly.instantiate(await compiled, imports);
  // No browser API tells a worker's WebAssembly memory, so tests and benchmarks read it here.
  Object.assign(globalThis, { engineMemory: instance.exports.memory });
  return instance;
}

/** Only files are written here: MicroPython compiles each when it is first imported. */
function install({ FS }: MicroPython): void {
  const folders = new Set(Object.keys(modules).map((name) => name.replace(/[^/]+$/, "")));
  for (const folder of folders) FS.mkdirTree(`/lib/${folder}`);
  const encoder = new TextEncoder();
  for (const [name, source] of Object.entries<string>(modules)) {
    FS.writeFile(`/lib/${name}`, encoder.encode(source));
  }
}

export async function boot(): Promise<Service> {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is not available");
  // The loader sets itself up while this is under way.
  const compiled = inflate(fromBase64(packedWasm)).then((wasm) => WebAssembly.compile(wasm));
  const python = await new Promise<MicroPython>((resolve, reject) => {
    loadMicroPython({
      heapsize: HEAP_BYTES,
      pystack: STACK_WORDS,
      instantiateWasm: (imports, done) => instantiate(compiled, imports).then(done).catch(reject),
    }).then(resolve, reject);
  });
  install(python);
  python.runPython(SETTINGS);
  const { call, resume, cancel } = python.pyimport<Service>("ninelives.engine.service");
  return { call, resume, cancel };
}
