import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { engineScript } from "./build/engine-script.ts";
import { firstPaint } from "./build/first-paint.ts";
import { fonts } from "./build/fonts.ts";
import { locales } from "./build/locales.ts";
import { parts } from "./build/parts.ts";
import { site } from "./build/site.ts";

const target = ["safari15", "ios15", "chrome100", "firefox100"];

export default defineConfig({
  plugins: [
    firstPaint(target),
    engineScript(target),
    fonts(),
    locales(),
    parts(),
    site(target),
    viteSingleFile(),
  ],
  // The locales sit in the Python package, outside this folder.
  server: { fs: { allow: [".."] } },
  build: {
    target,
    outDir: "../src/ninelives/page",
    emptyOutDir: true,
    modulePreload: false,
    reportCompressedSize: false,
  },
});
