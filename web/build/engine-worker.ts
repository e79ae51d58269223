/** Puts the engine's worker at the top of the page, so that it boots while the rest is still being read. */
import type { Plugin } from "vite";
import { micropython } from "./micropython.ts";
import { bundleScript } from "./script.ts";

const MARKER = "<!-- engine -->";

// A worker's thread is slow to start, so an empty one starts first and is sent its script once that has been read.
// src/engine/client.ts takes it over, and reports any failure when it tries again.
const BEFORE = `
window.emptyEngine = () => new Worker(window.engineUrl ||= URL.createObjectURL(
  new Blob(["postMessage(null); onmessage = ({ data }) => (0, eval)(data)"], { type: "text/javascript" })));
try {
  window.earlyEngine = emptyEngine();
  window.engineBegun = new Promise((resolve) => {
    earlyEngine.onmessage = resolve;
    earlyEngine.onerror = () => resolve(delete window.earlyEngine);
    setTimeout(resolve, 500);
  });
} catch {}`;
const AFTER = `
window.spawnEngine = (worker = emptyEngine()) => {
  worker.postMessage(document.getElementById("engine-worker").textContent);
  return worker;
};
if (window.earlyEngine) spawnEngine(earlyEngine);`;

/** One classic script: module workers do not start from file://. */
async function bundleWorker(target: string[]): Promise<string> {
  const code = await bundleScript("engine/worker.ts", target, { plugins: [micropython()] });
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
        return html.replace(MARKER, () => `<script>${BEFORE}</script>${worker}<script>${AFTER}</script>`);
      },
    },
  };
}
