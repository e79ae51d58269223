/** Reads as much of a WebAssembly binary as it takes to empty the functions that nothing can call. */

const [EXPORTS, ELEMENTS, CODE, DATA] = [7, 9, 10, 11];
const CALL = 0x10;
/** No locals, `unreachable`, `end`. */
const TRAP = Buffer.from([0, 0, 0x0b]);

class Reader {
  at = 0;
  readonly bytes: Buffer;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  number(): number {
    const byte = this.bytes[this.at++];
    return byte > 127 ? byte - 128 + 128 * this.number() : byte;
  }

  sized(): Buffer {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  list<Item>(item: () => Item): Item[] {
    return Array.from({ length: this.number() }, item);
  }

  /** Where a segment goes: no flags, `i32.const`, the number, `end`. */
  offset(): number {
    const [flags, opcode, offset, end] = [this.number(), this.number(), this.number(), this.number()];
    if (flags || opcode !== 0x41 || end !== 0x0b) throw new Error("A segment is of a new kind.");
    return offset;
  }
}

const numberBytes = (value: number): number[] =>
  value > 127 ? [128 + (value % 128), ...numberBytes(value >> 7)] : [value];
const sized = (bytes: Buffer) => Buffer.concat([Buffer.from(numberBytes(bytes.length)), bytes]);

function sectionsOf(wasm: Buffer): [id: number, content: Buffer][] {
  const reader = new Reader(wasm.subarray(8));
  const sections: [number, Buffer][] = [];
  while (reader.at < reader.bytes.length) sections.push([reader.number(), reader.sized()]);
  return sections;
}

const readerOf = (wasm: Buffer, id: number) => new Reader(new Map(sectionsOf(wasm)).get(id) as Buffer);

/** The memory as the binary fills it. */
export function staticMemory(wasm: Buffer): Buffer {
  const reader = readerOf(wasm, DATA);
  const segments = reader.list(() => ({ at: reader.offset(), bytes: reader.sized() }));
  const memory = Buffer.alloc(Math.max(...segments.map(({ at, bytes }) => at + bytes.length)));
  for (const { at, bytes } of segments) bytes.copy(memory, at);
  return memory;
}

/** The functions that JavaScript can call, and those that a pointer can, unless it is `dead`. */
function entriesOf(wasm: Buffer, dead: Set<number>): number[] {
  const exports = readerOf(wasm, EXPORTS);
  const exported = exports.list(() => {
    exports.sized();
    const [kind, index] = [exports.number(), exports.number()];
    return kind === 0 ? [index] : [];
  });
  const table = readerOf(wasm, ELEMENTS);
  const pointed = table.list(() => {
    const first = table.offset();
    return table.list(() => table.number()).filter((_, index) => !dead.has(first + index));
  });
  return [...exported, ...pointed].flat();
}

/** The same binary, with a trap for each function that only the `dead` function pointers lead to. */
export function withoutFunctions(wasm: Buffer, dead: Set<number>): Buffer {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const imported = imports.filter(({ kind }) => kind === "function").length;
  const code = readerOf(wasm, CODE);
  const bodies = code.list(() => code.sized());

  const reached = new Set(entriesOf(wasm, dead));
  for (const index of reached) {
    const body = new Reader(bodies[index - imported] ?? TRAP);
    // Any such byte is taken for a call, which can only keep too much.
    for (const [at, byte] of body.bytes.entries()) {
      body.at = at + 1;
      if (byte === CALL) reached.add(body.number());
    }
  }
  const kept = bodies.map((body, index) => sized(reached.has(imported + index) ? body : TRAP));
  const newCode = Buffer.concat([Buffer.from(numberBytes(kept.length)), ...kept]);
  const sections = sectionsOf(wasm).map(([id, content]) => [
    Buffer.of(id),
    sized(id === CODE ? newCode : content),
  ]);
  return Buffer.concat([wasm.subarray(0, 8), ...sections.flat()]);
}
