/** Prints, as JSON, what the page on standard input uses that Safari 15.0 lacks. */
import { text } from "node:stream/consumers";
import { inflateSync } from "node:zlib";
import { data, isNewer, require } from "./data.mjs";
import { newerInScript, newerPaths } from "./scripts.mjs";
import { newerInStyles } from "./styles.mjs";

/** WABT's switches, and MDN's names for them. */
const WASM_FEATURES = {
  bulk_memory: "bulk-memory-operations",
  exceptions: "exception-handling",
  extended_const: "extended-constant-expressions",
  function_references: "typedFunctionReferences",
  memory64: "memory64",
  multi_memory: "multiMemory",
  multi_value: "multi-value",
  reference_types: "reference-types",
  sat_float_to_int: "non-trapping-float-to-int-conversions",
  sign_extension: "sign-extension-operations",
  simd: "fixed-width-SIMD",
  tail_call: "tail-calls",
  threads: "threads-and-atomics",
};

/** A feature is used if the binary is invalid without it. */
async function newerInWasm(binary) {
  const wabt = await require("wabt")();
  const isValid = (without) => {
    const features = Object.fromEntries(
      Object.keys(WASM_FEATURES).map((name) => [name, !without.includes(name)]),
    );
    try {
      wabt.readWasm(new Uint8Array(binary), features).validate(features);
      return true;
    } catch {
      return false;
    }
  };
  const newer = Object.keys(WASM_FEATURES).filter((name) => isNewer(data.webassembly[WASM_FEATURES[name]]));
  if (!isValid([])) return ["a feature that WABT cannot name"];
  // Switched off one after another, since one feature can imply another.
  const unused = [];
  for (const name of newer) if (isValid([...unused, name])) unused.push(name);
  return newer.filter((name) => !unused.includes(name)).map((name) => WASM_FEATURES[name]);
}

const page = await text(process.stdin);
const contents = (tag) =>
  [...page.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))].map((m) => m[1]);
const packed = page.match(/["`](eN[\w+/]{10,}=*)["`]/)[1];
const found = {
  absent: newerPaths(),
  styles: contents("style").flatMap(newerInStyles),
  scripts: contents("script").flatMap(newerInScript),
  wasm: await newerInWasm(inflateSync(Buffer.from(packed, "base64"))),
};
console.log(JSON.stringify(found, (_, value) => (Array.isArray(value) ? [...new Set(value)].sort() : value)));
