/** MicroPython's binary has modules in C that the engine has no use for. This takes their code out. */
import type { MicroPython } from "virtual:micropython";
import { staticMemory, withoutFunctions } from "./wasm.ts";

/** No other part of the interpreter calls these. One that the engine imports is kept. */
const OPTIONAL = "_asyncio cmath deflate framebuf heapq math platform re select uctypes".split(" ");

/** Offsets in the structures of py/obj.h. */
const MODULE_GLOBALS = 4;
const [DICT_SIZE, DICT_TABLE] = [8, 12];
const [TYPE_SLOT_NUMBERS, TYPE_SLOTS] = [8, 20];
/** A type's slots begin with nine functions. A stream's protocol is three. */
const [PROTOCOL, PARENT, METHODS] = [9, 10, 11];

export function withoutUnusedModules(wasm: Buffer, python: MicroPython, sources: string[]): Buffer {
  const memory = staticMemory(wasm);
  const word = (at: number) => memory.readUInt32LE(at);
  const mentions = new Map<number, number>();
  for (let at = 0; at + 4 <= memory.length; at += 4)
    mentions.set(word(at), (mentions.get(word(at)) ?? 0) + 1);

  const addressOf = (expression: string) => {
    python.runPython(`address = id(${expression})`);
    return Number(python.globals.get("address"));
  };
  const [typeType, varyingArity, ...fixedArities] = [
    "int",
    "print",
    "globals",
    "len",
    "divmod",
    "setattr",
  ].map((sample) => addressOf(`type(${sample})`));

  function pointersOfType(type: number): number[] {
    return [...memory.subarray(type + TYPE_SLOT_NUMBERS, type + TYPE_SLOTS)].flatMap((number, slot) => {
      if (!number || slot === PARENT) return [];
      const value = word(type + TYPE_SLOTS + 4 * (number - 1));
      if (mentions.get(value) !== 1) return [];
      if (slot === METHODS) return pointersOfDict(value);
      return slot === PROTOCOL
        ? [0, 4, 8].map((at) => word(value + at)).filter((it) => mentions.get(it) === 1)
        : value;
    });
  }

  /** Whatever is mentioned from anywhere else too is left alone. */
  function pointersOfDict(dict: number): number[] {
    const entry = (_: unknown, index: number) => word(word(dict + DICT_TABLE) + 8 * index + 4);
    const values = Array.from({ length: word(dict + DICT_SIZE) }, entry);
    return [...new Set(values)].flatMap((value) => {
      const isOwn = mentions.get(value) === values.filter((other) => other === value).length;
      if (!isOwn || value % 4 || value >= memory.length) return [];
      if (word(value) === typeType) return pointersOfType(value);
      if (word(value) === varyingArity) return word(value + 8);
      return fixedArities.includes(word(value)) ? word(value + 4) : [];
    });
  }

  const isImported = (name: string) =>
    sources.some((source) => new RegExp(`^ *(from|import) (.*, )?${name}\\b`, "m").test(source));
  const dead = OPTIONAL.filter((name) => !isImported(name)).flatMap((name) =>
    pointersOfDict(word(addressOf(`__import__("${name}")`) + MODULE_GLOBALS)),
  );
  return withoutFunctions(wasm, new Set(dead));
}
