/** What a style sheet uses that is too new, and has no fallback in the sheet itself. */
import { children, data, isNewer, require } from "./data.mjs";

const { properties, selectors, types, "at-rules": atRules } = data.css;

const descendants = (feature) => children(feature).flatMap((entry) => [entry, ...descendants(entry[1])]);
const functions = Map.groupBy(descendants(types), ([name]) => name);

const UNIT_FAMILIES = [
  [/^d(vh|vw|vi|vb|vmin|vmax)$/, "viewport_percentage_units_dynamic"],
  [/^l(vh|vw|vi|vb|vmin|vmax)$/, "viewport_percentage_units_large"],
  [/^s(vh|vw|vi|vb|vmin|vmax)$/, "viewport_percentage_units_small"],
  [/^cq/, "container_query_length_units"],
];

const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const withoutStrings = (text) => text.replace(/url\([^)]*\)|"[^"]*"|'[^']*'/g, "");

function* newerInDeclaration({ prop, value, parent }) {
  const [, prefix, name] = prop.match(/^(-webkit-)?(.*)/);
  const twin = prefix ? name : `-webkit-${name}`;
  const paired = parent.some((other) => other.prop === twin);
  const descriptor = parent.type === "atrule" && atRules[parent.name]?.[name];
  const property = descriptor || properties[name];
  const twinWorks = paired && !isNewer(property, prefix ? undefined : "-webkit-");
  if (isNewer(property, prefix) && !twinWorks) {
    yield name;
    return;
  }
  const text = withoutStrings(value);
  for (const word of matches(text, /(?<![\w#.-])([a-z][\w-]*)/gi)) {
    if (isNewer(property?.[word], prefix) && isNewer(property[word]) && !paired) yield `${name}: ${word}`;
  }
  for (const call of matches(text, /([\w-]+)\(/g)) {
    if (functions.get(call)?.every(([, feature]) => isNewer(feature))) yield `${call}()`;
  }
  if (/\(from /.test(text)) yield "relative colours";
  for (const unit of matches(text, /(?<![\w#-])-?[\d.]+([a-z]+)/g)) {
    const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1];
    if (isNewer(types.length[family ?? unit])) yield unit;
  }
}

/** An earlier value stands in, unless `var()` makes the browser accept the later one unread. */
function hasEarlierValue({ prop, value, parent }, index) {
  if (prop.startsWith("--") || value.includes("var(")) return false;
  const stands = (other) => other.prop === prop && newerInDeclaration(other).next().done;
  return parent.nodes.slice(0, index).some(stands);
}

function* newerInRule({ selector, parent }) {
  if (parent.type === "rule") yield "nesting";
  const newerIn = (text) => matches(withoutStrings(text), /:([\w-]+)/g).filter((n) => isNewer(selectors[n]));
  const parts = require("postcss").list.comma(selector).map(newerIn);
  // One unknown selector drops the whole rule.
  const harm = parts.some((part) => part.length === 0) ? " in a list of older selectors" : "";
  for (const name of parts.flat()) yield `:${name}${harm}`;
}

function* newerInAtRule({ name, params }) {
  if (isNewer(atRules[name])) yield `@${name}`;
  if (name !== "media") return;
  if (/[<>]/.test(params)) yield "@media ranges";
  for (const feature of matches(params, /\((?:min-|max-)?([\w-]+)/g)) {
    if (isNewer(atRules.media[feature])) yield `@media ${feature}`;
  }
}

function* newerUnder(parent) {
  for (const [index, node] of (parent.nodes ?? []).entries()) {
    if (node.name === "supports" && !node.params.startsWith("not")) continue;
    // Safari never forces colours.
    if (node.name === "media" && /^\(forced-colors: ?active\)$/.test(node.params)) continue;
    if (node.type === "decl" && !hasEarlierValue(node, index)) yield* newerInDeclaration(node);
    if (node.type === "rule") yield* newerInRule(node);
    if (node.type === "atrule") yield* newerInAtRule(node);
    yield* newerUnder(node);
  }
}

export const newerInStyles = (css) => [...newerUnder(require("postcss").parse(css))];
