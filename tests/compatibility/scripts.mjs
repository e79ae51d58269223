/** What a script uses that is too new. Minified code has no types, so members are judged by name. */
import { pathToFileURL } from "node:url";
import { children, data, isNewer, require } from "./data.mjs";

const { parseAst } = await import(pathToFileURL(require.resolve("vite")));
const { builtins } = data.javascript;
const owners = { ...data.api, ...builtins };
const GLOBAL = /^(window|self|globalThis)$/;
const INSTANCES = { document: "Document", navigator: "Navigator", crypto: "Crypto", screen: "Screen" };

const members = Map.groupBy(Object.values(owners).flatMap(children), ([name]) => name);
const isNewerEverywhere = (name) => members.get(name)?.every(([, feature]) => isNewer(feature));
/** Members of interfaces that are new altogether are left out: their way in is reported. */
const namesIn = (features) => new Set(features.flatMap(children).map(([name]) => name));
const ofOldOwners = namesIn(Object.values(owners).filter((owner) => !isNewer(owner)));
const ofLanguage = namesIn(Object.values(builtins).filter((owner) => !isNewer(owner)));

function* nodes(node) {
  if (node.type) yield node;
  for (const [key, child] of Object.entries(node)) {
    const isName = (key === "property" || key === "key") && !node.computed;
    if (child && typeof child === "object" && !isName) yield* nodes(child);
  }
}

function ownerOf(object) {
  if (object.type === "Identifier") return owners[INSTANCES[object.name] ?? object.name];
  if (object.type !== "MemberExpression") return undefined;
  return GLOBAL.test(object.object.name)
    ? owners[object.property.name]
    : ownerOf(object.object)?.[object.property.name];
}

const isNewerGlobal = (name) => name.length > 3 && isNewer(owners[name] ?? data.api.Window[name]);

function* newerInMember({ object, property: { name } }, ownNames, call) {
  const owner = ownerOf(object);
  const feature = owner?.[`${name}_static`] ?? owner?.[name];
  if (GLOBAL.test(object.name)) {
    if (isNewerGlobal(name)) yield name;
  } else if (feature) {
    if (isNewer(feature)) yield `${object.name ?? object.property.name}.${name}`;
  } else if (ofOldOwners.has(name) && isNewerEverywhere(name)) {
    // The page may have a member of that name too, but `at(-1)` is surely the language's.
    const first = call?.arguments[0];
    const takesNumber = typeof (first?.argument ?? first)?.value === "number";
    if (!ownNames.has(name) || (takesNumber && ofLanguage.has(name))) yield `.${name}`;
  }
}

const assignedName = (node) =>
  node.type === "AssignmentExpression" &&
  node.left.object?.type === "ThisExpression" &&
  node.left.property.name;

export function newerInScript(code) {
  const all = [...nodes(parseAst(code))];
  const ownNames = new Set(all.flatMap((node) => [node.key?.name, node.id?.name, assignedName(node)]));
  const calls = new Map(all.map((node) => [node.callee, node]));
  return all.flatMap((node) => {
    if (node.type === "StaticBlock") return ["static blocks"];
    if (node.regex?.flags.includes("v")) return ["the v flag"];
    const text = node.regex?.pattern ?? node.value?.raw ?? node.value;
    if (typeof text === "string" && /\(\?<[=!]/.test(text)) return ["lookbehind"];
    if (node.type === "Identifier")
      return isNewerGlobal(node.name) && !ownNames.has(node.name) ? [node.name] : [];
    if (node.type !== "MemberExpression" || node.computed) return [];
    return [...newerInMember(node, ownNames, calls.get(node))];
  });
}

/** Every newer global and member, as a path from the global object. */
export function newerPaths() {
  const globals = [...children(owners), ...children(data.api.Window)].filter(([, feature]) =>
    isNewer(feature),
  );
  const paths = Object.entries(owners).flatMap(([owner, feature]) =>
    children(feature)
      .filter(([, member]) => isNewer(member))
      .map(([name]) => name.replace(/_static$/, ""))
      .flatMap((name) => [`${owner}.${name}`, `${owner}.prototype.${name}`]),
  );
  return [...paths, ...globals.map(([name]) => name)];
}
