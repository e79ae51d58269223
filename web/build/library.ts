/** The modules that the image lacks, for src/engine/library.ts. Those that opening a game may need stay plain. */
import { basename } from "node:path";
import type { Library } from "../src/engine/library.ts";
import { pack } from "./pack.ts";

const FAMILIES = /\/techniques\/families\//;
/** Modules that are needed together share a pack. */
const PACKS = [
  /\/techniques\//,
  /\/generation\/variants\//,
  /\/formats\/(reading\/|variants\/|sketches)/,
  /\/(help\/(lessons\/|review|ghosts)|generation\/orders\/)/,
];

export function packLibrary(sources: Record<string, string>): Library {
  const modules: Library["modules"] = { ...sources };
  // A pack is unpacked only as far as it is needed, so the families go last, in the order of their table, easiest first.
  const table = sources["ninelives/engine/techniques/family.py"] ?? "";
  const rank = (path: string) =>
    FAMILIES.test(path) ? table.indexOf(`.${basename(path, ".py")} import`) >>> 0 : 0;
  const paths = Object.keys(sources).filter((path) => sources[path]);
  paths.sort((one, other) => rank(one) - rank(other));

  const packs = PACKS.map((pattern, number) => {
    const members = paths.filter((path) => pattern.test(path));
    for (const [place, path] of members.entries()) modules[path] = [number, place];
    return pack(members.map((path) => sources[path]));
  });
  return { modules, packs };
}
