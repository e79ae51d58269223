/** The modules that the image lacks, for src/engine/library.ts. Those that opening a game may need stay plain. */
import type { Library } from "../src/engine/library.ts";
import { pack } from "./pack.ts";

/** Modules that are needed together share a pack. */
const PACKS = [
  /\/techniques\//,
  /\/formats\/(reading\/|variants\/|sketches)/,
  /\/(help\/(lessons\/|review)|generation\/orders\/)/,
];
/** With what they import. A hard puzzle and a first hint wait for these. */
const PLAIN = ["ladder", "families.singles", "families.locked", "families.subsets"];
/** A pack is unpacked only as far as it is needed, so these go first in theirs. A tap waits for them. */
const EARLY = ["formats.variants.writing", "formats.sketches", "help.review", "techniques.grading"];

const pathOf = (name: string) => `ninelives/engine/${name.replaceAll(".", "/")}.py`;
const AT_TOP = /^from ninelives\.engine\.([\w.]+)/gm;
const ANYWHERE = /from ninelives\.engine\.([\w.]+)/g;

export function packLibrary(sources: Record<string, string>): Library {
  const importsOf = (path: string, where: RegExp) =>
    [...(sources[path] ?? "").matchAll(where)].map(([, name]) => pathOf(name));
  const placed = new Set<string>();
  function withImports(path: string): string[] {
    if (placed.has(path) || !sources[path]) return [];
    placed.add(path);
    return [path, ...importsOf(path, AT_TOP).flatMap(withImports)];
  }

  for (const name of PLAIN) withImports(pathOf(`techniques.${name}`));
  const easiestFirst = importsOf(pathOf("techniques.family"), ANYWHERE);
  const paths = [...EARLY.map(pathOf), ...easiestFirst, ...Object.keys(sources)].flatMap(withImports);

  const modules: Library["modules"] = { ...sources };
  const packs = PACKS.map((pattern, number) => {
    const members = paths.filter((path) => pattern.test(path));
    for (const [place, path] of members.entries()) modules[path] = [number, place];
    return pack(members.map((path) => sources[path]));
  });
  return { modules, packs };
}
