/** Boots MicroPython with the engine's modules at hand. */
import { loadMicroPython, type MicroPython, packedImage, packedWasm } from "virtual:micropython";
import { fromBase64 } from "./base64";
import { HEAP, restoreImage } from "./image";
import { library } from "./library";

/** ninelives/engine/service.py. Answers are JSON text. */
export interface Service {
  call(method: string, args: string): string;
  resume(job: number): string;
  cancel(job: number): void;
}

/** The browser's own inflater is several times as fast, but Safari has it only from 16.4. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof DecompressionStream === "undefined") return (await import("./inflater")).unzlib(bytes);
  const inflated = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

export async function compile(): Promise<WebAssembly.Module> {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is not available");
  return WebAssembly.compile(await inflate(fromBase64(packedWasm)));
}

export async function boot(compiling: Promise<WebAssembly.Module>): Promise<Service> {
  const [compiled, image] = await Promise.all([compiling, inflate(fromBase64(packedImage))]);
  let memory!: WebAssembly.Memory;
  const python = await new Promise<MicroPython>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (it: WebAssembly.Instance) => void) =>
      WebAssembly.instantiate(compiled, imports)
        .then((instance) => {
          memory = instance.exports.memory as WebAssembly.Memory;
          done(instance);
        })
        .catch(reject);
    loadMicroPython({ ...HEAP, instantiateWasm }).then(resolve, reject);
  });
  // No browser API tells an instance's WebAssembly memory, so tests and benchmarks read it here.
  Object.assign(globalThis, { engineMemory: memory });
  restoreImage(image, new Uint8Array(memory.buffer));
  python.registerJsModule("library", library);
  python.globals.get("mount")();
  const { call, resume, cancel } = python.pyimport<Service>("ninelives.engine.service");
  return { call, resume, cancel };
}
