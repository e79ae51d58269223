/** The view's script for the site, in two files: what home and a game need, and the rest. */
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build, normalizePath, type Plugin } from "vite";
import { locales } from "./locales.ts";
import { EARLY_ENGLISH, FILL_ENGLISH, splitEnglish } from "./site-english.ts";

const SOURCE = normalizePath(fileURLToPath(new URL("../src/", import.meta.url)));
const REST = "\0rest";
const STAND_INS = "\0stand-ins";

/** Each exports a component with the name of its file, and is imported for nothing else. */
const DEFERRED = [
  "features/daily/DailyScreen",
  "features/games/GamesScreen",
  "features/import/ImportScreen",
  "features/learn/FamilyScreen",
  "features/learn/LearnScreen",
  "features/learn/LessonScreen",
  "features/learn/WholePuzzleScreen",
  "features/arcade/RunPlayScreen",
  "features/prizes/PrizeNews",
  "features/prizes/PrizesScreen",
  "features/path/PathScreen",
  "features/path/StagePlayScreen",
  "features/path/StageScreen",
  "features/review/ReviewScreen",
  "features/run/RunScreen",
  "features/share/QrCode",
  "features/sheets/SheetsScreen",
  "features/variants/VariantsScreen",
  "ui/art/DressedCat",
].map((path) => ({ name: basename(path), file: `${SOURCE}${path}.tsx` }));

const MODULES: Record<string, string[]> = {
  [REST]: [
    ...FILL_ENGLISH,
    ...DEFERRED.map(({ name, file }) => `export { ${name} } from ${JSON.stringify(file)};`),
  ],
  [STAND_INS]: [
    `import { deferring } from ${JSON.stringify(`${SOURCE}offline/deferred.ts`)};`,
    `const deferred = deferring(() => import(${JSON.stringify(REST)}));`,
    ...DEFERRED.map(({ name }) => `export const ${name} = deferred("${name}");`),
  ],
};

const deferral: Plugin = {
  name: "deferral",
  enforce: "pre",
  resolveId(source, importer) {
    if (source in MODULES) return source;
    return importer !== REST && DEFERRED.some(({ name }) => source.endsWith(`/${name}`)) ? STAND_INS : null;
  },
  // The site has the single file's styles, in their order.
  load: (id) => (id.endsWith(".css") ? "" : MODULES[id]?.join("\n")),
};

export interface ViewParts {
  /** The script that the page runs. It names the other. */
  first: string;
  rest: string;
  /** The messages that the first script reads from the page. */
  english: string;
  /** The style sheets that only the rest imports. */
  lateStyles: string[];
}

/** Stand for the files' names, until their content is complete. */
export const UNNAMED = { first: "view.unnamed.js", rest: "view-rest.unnamed.js" };

export async function viewParts(target: string[]): Promise<ViewParts> {
  const result = await build({
    configFile: false,
    logLevel: "warn",
    base: "./",
    plugins: [deferral, locales(EARLY_ENGLISH)],
    build: {
      target,
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: `${SOURCE}app/main.tsx`,
        output: {
          entryFileNames: UNNAMED.first,
          chunkFileNames: UNNAMED.rest,
        },
      },
    },
  });
  if (!("output" in result)) throw new Error("The build of the site's view gave no output.");
  const chunks = result.output.filter((file) => file.type === "chunk");
  if (chunks.length !== 2) throw new Error("The site's view must come in two parts.");
  const [first, rest] = chunks;
  const lateStyles = rest.moduleIds.filter((id) => id.endsWith(".css")).sort();
  return { first: first.code, ...splitEnglish(first.code, rest.code), lateStyles };
}
