/** Puts src/themes/firstPaint.ts into the page's head, with the few facts that it needs. */
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { bundleScript } from "./script.ts";

const MARKER = "<!-- first paint -->";
const THEMES = new URL("../src/themes/", import.meta.url);

/** Each theme's `--page`, from its style sheet. */
export function pageColours(): Record<string, string> {
  const sheets = readdirSync(THEMES, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".css"),
  );
  const styles = sheets.map((name) => readFileSync(new URL(name, THEMES), "utf8")).join("");
  const found = styles.matchAll(/\[data-theme="(\w+)"\] \{[^}]*--page: (#\w+)/g);
  return Object.fromEntries([...found].map(([, theme, colour]) => [theme, colour]));
}

function games(): object[] {
  const catalogue = JSON.parse(readFileSync(new URL("../generated/catalogue.json", import.meta.url), "utf8"));
  return (catalogue.games as Record<string, unknown>[])
    .filter(({ variant }) => variant === "classic")
    .map(({ id, rules, size }) => ({ id, rules, size }));
}

export function firstPaint(target: string[]): Plugin {
  return {
    name: "first-paint",
    transformIndexHtml: {
      order: "post",
      async handler(html) {
        if (!html.includes(MARKER)) throw new Error(`index.html lacks ${MARKER}`);
        const define = { GAMES: JSON.stringify(games()), PAGE_COLOURS: JSON.stringify(pageColours()) };
        const script = await bundleScript("themes/firstPaint.ts", target, { define });
        return html.replace(MARKER, () => `<script>${script}</script>`);
      },
    },
  };
}
