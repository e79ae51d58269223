/** Keeps the last result of a slow step beside the packages, so that it goes when they change. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";

const FOLDER = new URL("../node_modules/.cache/", import.meta.url);

export async function cached(name: string, input: Uint8Array, make: () => Promise<string>): Promise<string> {
  const key = createHash("sha256").update(input).update(String(make)).digest("hex");
  const [file, draft] = [name, `${name}.new`].map((it) => new URL(it, FOLDER));
  const kept = existsSync(file) ? readFileSync(file, "utf8") : "";
  if (kept.startsWith(key)) return kept.slice(key.length);
  const made = await make();
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(draft, key + made);
  renameSync(draft, file);
  return made;
}
