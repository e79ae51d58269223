declare module "virtual:micropython" {
  export interface MicroPython {
    FS: {
      mkdirTree(path: string): void;
      writeFile(path: string, text: string): void;
      readFile(path: string, options: { encoding: "utf8" }): string;
    };
    globals: { get(name: string): () => unknown };
    registerJsModule(name: string, module: object): void;
    pyimport<Module>(name: string): Module;
    runPython(code: string): unknown;
  }
  export function loadMicroPython(options: {
    heapsize: number;
    pystack: number;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<MicroPython>;
  /** The interpreter's binary: deflated with a zlib header, then in base64. */
  export const packedWasm: string;
  /** Its memory once it has imported what a game needs, packed likewise. */
  export const packedImage: string;
}

declare module "virtual:locales" {
  export const english: [id: string, pattern: string][];
}
