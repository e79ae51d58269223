/** Writes generated/fonts: each typeface cut down to the letters that the nine languages use. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { cached } from "./cache.ts";
import { localeSources } from "./locales.ts";

const require = createRequire(import.meta.url);
const subsetFont: (font: Buffer, text: string, options: object) => Promise<Buffer> = require("subset-font");

const FOLDER = new URL("../generated/fonts/", import.meta.url);
const FACES = {
  outfit: "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2",
  "outfit-ext": "@fontsource-variable/outfit/files/outfit-latin-ext-wght-normal.woff2",
  jersey: "@fontsource/jersey-15/files/jersey-15-latin-400-normal.woff2",
  "jersey-ext": "@fontsource/jersey-15/files/jersey-15-latin-ext-400-normal.woff2",
  handjet: "@fontsource/handjet/files/handjet-cyrillic-600-normal.woff2",
  arcade: "@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2",
};
/** Faces that draw these letters and no text. */
const ONLY: Record<string, string> = { arcade: "0123456789ABCDEF" };
/** What the page draws that no message holds. */
const ALWAYS = `${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}×–…·\u00a0`;

export function fonts(): Plugin {
  return {
    name: "fonts",
    async buildStart() {
      const text = Object.values(localeSources()).join("");
      const letters = [...new Set(ALWAYS + text + text.toUpperCase())].sort().join("");
      mkdirSync(FOLDER, { recursive: true });
      for (const [name, source] of Object.entries(FACES)) {
        const wanted = ONLY[name] ?? letters;
        const isHinted = name.startsWith("outfit");
        const font = await cached(name, Buffer.from(source + wanted + isHinted), async () => {
          // Hints are two thirds of a pixel face, which is even without them. Outfit would be spaced badly.
          const options = { targetFormat: "woff2", noHinting: !isHinted };
          return (await subsetFont(readFileSync(require.resolve(source)), wanted, options)).toString(
            "base64",
          );
        });
        writeFileSync(new URL(`${name}.woff2`, FOLDER), font, "base64");
      }
    },
  };
}
