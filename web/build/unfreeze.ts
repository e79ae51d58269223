/** MicroPython's binary carries the bytecode of some 35 modules, such as asyncio. The engine imports none of them. */

const NAMES = /asyncio\/event\.py\0(?:[\w/]+\.py\0){20,}\0/;
/** A module is three pointers: to its names, to its constants if it has any, and last in memory to its code. */
const MODULE_BYTES = 12;

/** The same binary with that bytecode zeroed, which takes a seventh off its packed size. */
export function withoutFrozenModules(wasm: Buffer): Buffer {
  const names = NAMES.exec(wasm.toString("latin1"));
  if (!names) throw new Error("MicroPython's list of frozen modules was not found.");
  const count = names[0].split(".py").length - 1;
  const afterNames = names.index + names[0].length;
  const word = (at: number) => wasm.readUInt32LE(at);
  const isTable = (at: number) =>
    [...Array(count).keys()].every((index) => word(at + 4 * index) === word(at) + MODULE_BYTES * index);

  // After the names come the modules, then a table of pointers to them, and then what they point at.
  const earliest = afterNames + MODULE_BYTES * count;
  const table = [...Array(32).keys()].map((padding) => earliest + padding).find(isTable);
  if (!table) throw new Error("MicroPython's frozen modules are laid out in a new way.");
  const modules = afterNames + ((table - afterNames) % 4);
  const offsetOf = (address: number) => address - word(table) + modules;
  const [start, end] = [word(modules), word(modules + MODULE_BYTES * count - 4)].map(offsetOf);
  return Buffer.from(wasm).fill(0, start, end);
}
