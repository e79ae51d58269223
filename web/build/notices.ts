/** The licences of the page's dependencies, and of theirs, as one text. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const WEB = fileURLToPath(new URL("..", import.meta.url));

interface Manifest {
  version: string;
  dependencies?: Record<string, string>;
}

function manifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

function folderOf(name: string): string {
  return join(WEB, "node_modules", name);
}

function bundledPackages(): string[] {
  // Build tools are dependencies, because playing needs a build, but none of their code ships.
  const names = new Set(
    Object.keys(manifest(WEB).dependencies ?? {}).filter(
      (name) => !/^(vite\b|subset-font$|@gfx\/zopfli$)/.test(name),
    ),
  );
  for (const name of names) {
    for (const needed of Object.keys(manifest(folderOf(name)).dependencies ?? {})) names.add(needed);
  }
  return [...names].sort();
}

/** Some packages ship no licence file; build/licences holds theirs. */
function licenceOf(name: string): string {
  const shipped = readdirSync(folderOf(name)).find((file) => /^licen[cs]e/i.test(file));
  const kept = join(WEB, "build", "licences", `${name.replace("@", "").replace("/", "-")}.txt`);
  const file = shipped ? join(folderOf(name), shipped) : kept;
  if (!existsSync(file)) throw new Error(`${name} ships no licence file. Put its notice in ${kept}.`);
  return readFileSync(file, "utf8").replaceAll("\r", "").trim();
}

export function licenceNotices(): string {
  return bundledPackages()
    .map((name) => `${name} ${manifest(folderOf(name)).version}\n\n${licenceOf(name)}`)
    .join("\n\n* * *\n\n");
}
