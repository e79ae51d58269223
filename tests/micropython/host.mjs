// Runs the worker of a built page under Node. Its messages are lines of JSON on standard input and output.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";

const page = readFileSync(process.argv[2], "utf8");
const [, worker] = page.match(/<script id="engine-worker"[^>]*>(.*?)<\/script>/s);

globalThis.self = globalThis;
globalThis.WorkerGlobalScope = class {};
globalThis.postMessage = (message) => process.stdout.write(`${JSON.stringify(message)}\n`);
console.log = console.error;
runInThisContext(worker, { filename: "worker.js" });

for await (const line of createInterface({ input: process.stdin })) {
  const data = JSON.parse(line);
  if (data === "memory") postMessage(engineMemory.buffer.byteLength);
  else self.onmessage({ data });
}
process.exit();
