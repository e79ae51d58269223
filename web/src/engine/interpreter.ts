/** Boots MicroPython with the engine's modules in its file system. */
import { loadMicroPython, type MicroPython, packedWasm } from "virtual:micropython";
import { unzlibSync } from "fflate";
import modules from "../../generated/engine.json";

const HEAP_BYTES = 8 << 20;
const STACK_WORDS = 16 << 10;

/** ninelives/engine/service.py. Answers are JSON text. */
export interface Service {
  call(method: string, args: string): string;
  resume(job: number): string;
  cancel(job: number): void;
}

function unpackWasm(): Uint8Array<ArrayBuffer> {
  const text = atob(packedWasm);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return unzlibSync(bytes) as Uint8Array<ArrayBuffer>;
}

/** Only files are written here: MicroPython compiles each when it is first imported. */
function install({ FS }: MicroPython): void {
  const encoder = new TextEncoder();
  for (const [name, source] of Object.entries<string>(modules)) {
    const path = `/lib/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, encoder.encode(source));
  }
}

export async function boot(): Promise<Service> {
  const compiled = await WebAssembly.compile(unpackWasm());
  const python = await new Promise<MicroPython>((resolve, reject) => {
    loadMicroPython({
      heapsize: HEAP_BYTES,
      pystack: STACK_WORDS,
      instantiateWasm: (imports, done) => WebAssembly.instantiate(compiled, imports).then(done).catch(reject),
    }).then(resolve, reject);
  });
  install(python);
  const { call, resume, cancel } = python.pyimport<Service>("ninelives.engine.service");
  return { call, resume, cancel };
}
