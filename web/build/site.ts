/** Writes `site/` beside the page: what `ninelives export DIR` adds to make the page an installable app. */
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { pageColours } from "./first-paint.ts";
import { bundleScript } from "./script.ts";

const OFFLINE = fileURLToPath(new URL("../src/offline/", import.meta.url));
const MANIFEST = "manifest.webmanifest";
const PAGE_COLOUR = pageColours().pastel;

const icon = (name: string, size: number, purpose: string) => ({
  src: `${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
});

// Every address is relative, and there is no `id`, so that each copy under one origin is an app of its own.
const manifest = {
  name: "Nine Lives",
  short_name: "Nine Lives",
  description: "Sudoku with cats: fair, instant, and playable offline.",
  categories: ["games"],
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: PAGE_COLOUR,
  theme_color: PAGE_COLOUR,
  icons: [icon("icon", 192, "any"), icon("icon", 512, "any"), icon("maskable", 512, "maskable")],
};

export function site(target: string[]): Plugin {
  return {
    name: "site",
    async writeBundle({ dir = "" }) {
      const folder = join(dir, "site");
      const icons = join(OFFLINE, "icons");
      cpSync(icons, folder, { recursive: true });
      const SITE_FILES = JSON.stringify([MANIFEST, ...readdirSync(icons)]);
      const head = [
        `<link rel="manifest" href="${MANIFEST}">`,
        '<link rel="apple-touch-icon" href="apple-touch-180.png">',
        `<script>${await bundleScript("offline/register.ts", target)}</script>`,
      ];
      writeFileSync(join(dir, "site-head.html"), head.join(""));
      writeFileSync(join(folder, MANIFEST), JSON.stringify(manifest, null, 2));
      writeFileSync(
        join(folder, "sw.js"),
        await bundleScript("offline/service-worker.ts", target, { define: { SITE_FILES } }),
      );
    },
  };
}
