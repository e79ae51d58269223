/** Puts the engine's script at the top of the page, so that it is compiled while the rest is still being read. */
import type { Plugin } from "vite";
import { packLibrary } from "./library.ts";
import { micropython, preloadEngine } from "./micropython.ts";
import { bundleScript } from "./script.ts";

const MARKER = "<!-- engine -->";

/** See src/engine/library.ts. */
export const LIBRARY_LINE = /^var engineLibrary=(.*)\n/;
export const withLibrary = (library: { json: string } | { address: string }, script: string) =>
  `var engineLibrary=${JSON.stringify(library)}\n;${script}`;

/** One classic script: module workers do not start from file://. */
async function bundleEngine(target: string[]): Promise<string> {
  const { image, library } = await preloadEngine();
  const script = await bundleScript("engine/script.ts", target, { plugins: [micropython(image)] });
  const code = withLibrary({ json: JSON.stringify(packLibrary(library)) }, script);
  // These would end the script's tag. They can stand only in strings, where the escape means the same.
  return code.replace(/<(?=\/script|!--)/gi, "\\u003c");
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
