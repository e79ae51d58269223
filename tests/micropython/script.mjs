// Runs Python that the service cannot reach yet. Standard input is JSON: the engine's `modules` and a `script`.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { loadMicroPython } from "../../web/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { modules, script } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython();
for (const [path, source] of Object.entries(modules)) {
  python.FS.mkdirTree(posix.join("/lib", path, ".."));
  python.FS.writeFile(posix.join("/lib", path), source);
}
python.runPython(script);
