import { fileURLToPath } from "node:url";
import { build, type InlineConfig } from "vite";

/** A file of src/ and its imports as one classic script, apart from the page's own. */
export async function bundleScript(
  path: string,
  target: string[],
  config: InlineConfig = {},
): Promise<string> {
  const entry = fileURLToPath(new URL(`../src/${path}`, import.meta.url));
  const result = await build({
    configFile: false,
    logLevel: "warn",
    build: { target, write: false, lib: { entry, formats: ["iife"], name: "script" } },
    ...config,
  });
  if (!Array.isArray(result)) throw new Error(`The build of ${path} gave no output.`);
  return result[0].output[0].code;
}
