/** Puts the engine's script at the top of the page, so that it is compiled while the rest is still being read. */
import type { Plugin } from "vite";
import { micropython } from "./micropython.ts";
import { bundleScript } from "./script.ts";

const MARKER = "<!-- engine -->";

/** One classic script: module workers do not start from file://. */
async function bundleEngine(target: string[]): Promise<string> {
  const code = await bundleScript("engine/script.ts", target, { plugins: [micropython()] });
  // These would end the script's tag. They can stand only in strings, where the escape means the same.
  return code.replace(/<(?=\/script|!--)/gi, "\\x3c");
}

export function engineScript(target: string[]): Plugin {
  return {
    name: "engine-script",
    transformIndexHtml: {
      order: "post",
      async handler(html) {
        if (!html.includes(MARKER)) throw new Error(`index.html lacks ${MARKER}`);
        // Installed service workers know a whole page by this id.
        const script = `<script id="engine-worker">${await bundleEngine(target)}</script>`;
        return html.replace(MARKER, () => script);
      },
    },
  };
}
