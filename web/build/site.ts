/**
 * Writes `site/` beside the page, for `ninelives export DIR`. It is the single file with all that the first screen does
 * not need cut out into files, and with what makes it an installable app.
 */
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { LIBRARY_LINE, withLibrary } from "./engine-script.ts";
import { pageColours } from "./first-paint.ts";
import { cutLateStyles, markLateStyles } from "./late-styles.ts";
import { PART, unescaped, withPart } from "./parts.ts";
import { bundleScript } from "./script.ts";
import { UNNAMED, type ViewParts, viewParts } from "./view-parts.ts";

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

const ENGINE = /<script id="engine-worker">(.*?)<\/script>/s;
const VIEW = /<script type="module"[^>]*>.*?<\/script>/s;
const FONT = /url\(["']?data:font\/woff2;base64,([\w+/=]+)["']?\)/g;
const TITLE = "</title>";

const hashOf = (content: string | Buffer) => createHash("sha256").update(content);

/** An address that needs the engine has it started along with the page. On a first visit the typefaces come after it. */
const earlyEngine = (file: string) => `<script>
if (/^#\\/?(play|shared|review|run\\/play)/.test(location.hash)) {
  const add = (tag, traits) => document.head.appendChild(Object.assign(document.createElement(tag), traits));
  const isKept = navigator.serviceWorker?.controller;
  const plain = isKept ? null : add("style", { textContent: "*{font-family:system-ui!important}" });
  const done = ({ target }) => { plain?.remove(); target.id = ""; };
  add("script", { id: "engine-coming", src: "${file}", fetchPriority: "high", onload: done, onerror: done });
}
</script>`;

/** Each part names the other, so both are named after the two together. */
function viewFiles({ first, rest }: ViewParts, lateStyles: string): [name: string, code: string][] {
  const hash = hashOf(first + rest + lateStyles)
    .digest("hex")
    .slice(0, 12);
  const named = (text: string) => text.replaceAll(/(view(-rest)?)\.unnamed\.js/g, `$1.${hash}.js`);
  return [
    [named(UNNAMED.first), named(first)],
    [named(UNNAMED.rest), lateStyles + named(rest)],
  ];
}

function cutUp(whole: string, parts: ViewParts): { html: string; files: Map<string, string | Buffer> } {
  const { html: page, script } = cutLateStyles(whole);
  const view = viewFiles(parts, script);
  const files = new Map<string, string | Buffer>(view);
  const cutOut = (stem: string, ending: string, content: string | Buffer) => {
    const name = `${stem}.${hashOf(content).digest("hex").slice(0, 12)}.${ending}`;
    files.set(name, content);
    return name;
  };
  const pointer = (name: string, file: string) =>
    `<template id="part-${name}" data-src="${file}"></template>`;
  const html = page
    .replace(ENGINE, (_, code) => {
      const [line, library] = LIBRARY_LINE.exec(code) as RegExpExecArray;
      const address = cutOut("library", "json", JSON.parse(library).json);
      const file = cutOut("engine", "js", withLibrary({ address }, code.slice(line.length)));
      return earlyEngine(file) + pointer("engine", file);
    })
    .replace(VIEW, `<script type="module" src="${view[0][0]}"></script>`)
    .replace(FONT, (_, base64) => `url(${cutOut("font", "woff2", Buffer.from(base64, "base64"))})`)
    .replace(PART, (_, name, text) => pointer(name, cutOut(name, "txt", unescaped(text))));
  return { html: withPart(html, ["en", parts.english]), files };
}

export function site(target: string[]): Plugin[] {
  let parts: Promise<ViewParts> | undefined;
  const partsOnce = () => {
    parts ??= viewParts(target);
    return parts;
  };
  const writing: Plugin = {
    name: "site",
    async writeBundle({ dir = "" }) {
      const folder = join(dir, "site");
      const icons = join(OFFLINE, "icons");
      cpSync(icons, folder, { recursive: true });
      writeFileSync(join(folder, MANIFEST), JSON.stringify(manifest, null, 2));
      const extras = readdirSync(folder).sort();

      const { html, files } = cutUp(readFileSync(join(dir, "index.html"), "utf8"), await partsOnce());
      const register = await bundleScript("offline/register.ts", target);
      const whole = hashOf(html + register);
      for (const name of extras) whole.update(readFileSync(join(folder, name)));
      const version = whole.digest("hex").slice(0, 16);
      const head = [
        `<meta name="version" content="${version}">`,
        `<link rel="manifest" href="${MANIFEST}">`,
        '<link rel="apple-touch-icon" href="apple-touch-180.png">',
        `<script>${register}</script>`,
      ];
      const hashes = [...files].map(([name, content]) => [
        name,
        `sha256-${hashOf(content).digest("base64")}`,
      ]);
      const facts = { VERSION: version, PARTS: Object.fromEntries(hashes), EXTRAS: extras };
      const define = Object.fromEntries(
        Object.entries(facts).map(([name, it]) => [name, JSON.stringify(it)]),
      );
      const worker = await bundleScript("offline/service-worker.ts", target, { define });

      files.set(
        "index.html",
        html.replace(TITLE, () => TITLE + head.join("")),
      );
      // `export` knows its own worker by this first line.
      files.set("sw.js", `// Nine Lives ${version}\n${worker}`);
      for (const [name, content] of files) writeFileSync(join(folder, name), content);
    },
  };
  return [markLateStyles(async () => (await partsOnce()).lateStyles), writing];
}
