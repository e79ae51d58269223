/** `virtual:locales`: every Fluent file of the Python package, by language, without comments and indents. */
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const FOLDER = new URL("../../src/ninelives/locales/", import.meta.url);

function squeezed(source: string): string {
  return source
    .replaceAll("\r", "")
    .replace(/^#.*$/gm, "")
    .replace(/\n+/g, "\n")
    .replace(/^ +/gm, " ")
    .replace(/\{ ([^{}\n"]*) \}/g, "{$1}");
}

export function localeSources(): Record<string, string> {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".ftl"));
  return Object.fromEntries(
    files
      .sort()
      .map((file) => [file.replace(".ftl", ""), squeezed(readFileSync(new URL(file, FOLDER), "utf8"))]),
  );
}

export function locales(): Plugin {
  const id = "virtual:locales";
  return {
    name: "locales",
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load: (source) => (source === `\0${id}` ? `export default ${JSON.stringify(localeSources())};` : null),
  };
}
