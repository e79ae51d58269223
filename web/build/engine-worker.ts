/** Puts the engine's worker at the top of the page, so that it boots while the rest is still being read. */
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";
import { micropython } from "./micropython.ts";

const MARKER = "<!-- engine -->";

/** Read by src/engine/client.ts, which reports any failure when it tries again. */
const LAUNCHER = `
window.spawnEngine = () => new Worker(window.engineUrl ||= URL.createObjectURL(
  new Blob([document.getElementById("engine-worker").textContent], { type: "text/javascript" })));
try {
  window.earlyEngine = spawnEngine();
  earlyEngine.onerror = () => { delete window.earlyEngine; };
} catch {}`;

/** One classic script: module workers do not start from file://. */
async function bundleWorker(target: string[]): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [micropython()],
    build: {
      target,
      write: false,
      lib: {
        entry: fileURLToPath(new URL("../src/engine/worker.ts", import.meta.url)),
        formats: ["iife"],
        name: "engine",
      },
    },
  });
  if (!Array.isArray(result)) throw new Error("The worker's build gave no output.");
  const { code } = result[0].output[0];
  // These would end the script's tag. They can stand only in strings, where the escape means the same.
  return code.replace(/<(?=\/script|!--)/gi, "\\x3c");
}

export function engineWorker(target: string[]): Plugin {
  return {
    name: "engine-worker",
    transformIndexHtml: {
      order: "post",
      async handler(html) {
        if (!html.includes(MARKER)) throw new Error(`index.html lacks ${MARKER}`);
        const worker = `<script id="engine-worker" type="text/plain">${await bundleWorker(target)}</script>`;
        return html.replace(MARKER, () => `${worker}<script>${LAUNCHER}</script>`);
      },
    },
  };
}
