/**
 * Boots MicroPython here, imports what opening a game needs, and keeps what that changed in its memory. The page puts
 * those bytes back, which is several times as fast as compiling the modules again.
 */
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import type { loadMicroPython, MicroPython } from "virtual:micropython";
import { HEAP, packImage } from "../src/engine/image.ts";

const ROOT = "/engine";

/** With what they import. Any other module is compiled when it is first needed. */
const PRELOADED = [
  "service",
  "formats.loading",
  "game.presets",
  "help.live",
  "rules.deal.rules",
  "rules.free.rules",
  "rules.paper.rules",
  "generation.v1.filling",
  "generation.v1.digging",
  "generation.v1.levels",
  "generation.symmetric.levels",
];

// The page calls `mount` once `library` is there. By default garbage is collected after every 16 KB, which is every tap.
// Level 3 keeps no line numbers, which would be those of the lean source anyway.
const PRELUDE = `
import sys
sys.path[:] = ["${ROOT}"]
import gc, io, micropython, vfs
micropython.opt_level(3)
def mount():
    import library
    class Library:
        def mount(self, *options): pass
        def stat(self, path):
            mode = library.mode(path)
            if not mode: raise OSError(2)
            return (mode,) + (0,) * 9
        def open(self, path, mode): return io.StringIO(library.read(path))
    vfs.mount(Library(), "${ROOT}")
    gc.threshold(${HEAP.heapsize / 4})`;

// The compiler's garbage would not compress. Small objects fill the holes, and zeros what lies beyond.
const OVERWRITE_GARBAGE = "for _ in range(4000): object()\nbytearray(1 << 20)";

export interface Preloaded {
  image: Uint8Array;
  /** The source of the other modules, by path. */
  library: Record<string, string>;
}

/** By path. */
export function engineSources(): Record<string, string> {
  return JSON.parse(readFileSync(new URL("../generated/engine.json", import.meta.url), "utf8"));
}

export async function started(load: typeof loadMicroPython, wasm: Buffer) {
  const compiled = new WebAssembly.Module(new Uint8Array(wasm));
  let memory!: WebAssembly.Memory;
  const python: MicroPython = await load({
    ...HEAP,
    instantiateWasm(imports, done) {
      const instance = new WebAssembly.Instance(compiled, imports);
      memory = instance.exports.memory as WebAssembly.Memory;
      done(instance);
    },
  });
  return { python, memory };
}

/** A collection happens only once control is back here. No JavaScript object may get in: the page would not have it. */
export async function preload(load: typeof loadMicroPython, wasm: Buffer): Promise<Preloaded> {
  const sources = engineSources();
  const { python, memory } = await started(load, wasm);
  const before = new Uint8Array(memory.buffer).slice();

  for (const [path, source] of Object.entries(sources)) {
    python.FS.mkdirTree(posix.join(ROOT, path, ".."));
    python.FS.writeFile(posix.join(ROOT, path), source);
  }
  const run = (code: string) => {
    python.runPython(code);
    python.runPython("gc.collect()");
  };
  run(PRELUDE);
  for (const name of PRELOADED) run(`import ninelives.engine.${name}`);
  run("with open('/modules', 'w') as file: file.write(' '.join(sys.modules))\ndel file");
  run(OVERWRITE_GARBAGE);

  const imported = python.FS.readFile("/modules", { encoding: "utf8" }).split(" ");
  for (const name of imported) delete sources[`${name.replaceAll(".", "/")}.py`];
  return { image: packImage(before, new Uint8Array(memory.buffer)), library: sources };
}
