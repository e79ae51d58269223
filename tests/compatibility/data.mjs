/** MDN's compatibility data, asked about the oldest browsers that the page supports. */
import { createRequire } from "node:module";

export const require = createRequire(new URL("../../web/", import.meta.url));
export const data = require("@mdn/browser-compat-data");

const OLDEST = { safari: 15, safari_ios: 15 };

/** Whether a feature is listed, and missing there. `prefix` asks about its prefixed form. */
export function isNewer(feature, prefix) {
  const works = (version, oldest) =>
    version.prefix === prefix &&
    !(version.flags || version.alternative_name) &&
    Number.parseFloat(String(version.version_added).replace("≤", "")) <= oldest &&
    !(Number.parseFloat(version.version_removed) <= oldest);
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(OLDEST).some(
    ([browser, oldest]) => ![support[browser] ?? []].flat().some((version) => works(version, oldest)),
  );
}

export const children = (feature) => Object.entries(feature ?? {}).filter(([name]) => name !== "__compat");
