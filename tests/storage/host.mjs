// A browser with tabs and one localStorage, where a test decides which write fails and when a tab dies.
// Each line of input is a command. The engine is the test's, and is asked over the same pipes.
import { readSync, writeSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { rolldown } from "../../web/node_modules/rolldown/dist/index.mjs";

const CLIENT = `
  export class EngineError extends Error {
    constructor(id, args) { super(id); Object.assign(this, { id, args }); }
  }
  export async function request(method, args) {
    const { error, result } = JSON.parse(await askEngine(method, args));
    if (error) throw new EngineError(error.id, error.args);
    return result;
  }`;

const bundle = await rolldown({
  input: fileURLToPath(new URL("tab.mjs", import.meta.url)),
  plugins: [{ name: "engine", load: (id) => (/engine[\\/]client\.ts$/.test(id) ? CLIENT : null) }],
});
const [{ code }] = (await bundle.generate({ format: "iife" })).output;
// Each call makes a new model, given a tab's globals. In a context of its own it would run far slower.
let loadModel;

function untilReady(io) {
  for (;;) {
    try {
      return io();
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

const buffer = Buffer.alloc(1 << 16);
function readLine() {
  const parts = [];
  while (parts.at(-1)?.at(-1) !== 10) {
    const length = untilReady(() => readSync(0, buffer));
    if (length === 0) process.exit();
    parts.push(Buffer.from(buffer.subarray(0, length)));
  }
  return Buffer.concat(parts).toString();
}

function send(message) {
  let rest = Buffer.from(`${JSON.stringify(message)}\n`);
  while (rest.length > 0) rest = rest.subarray(untilReady(() => writeSync(1, rest)));
}

let [storage, tabs, quota, now] = [];
Date.now = () => now;
let [draws, written] = [0, 0];
const used = () => [...storage].reduce((total, [key, text]) => total + key.length + text.length, 0);

function change(tab, key, newValue) {
  if (tab.writesToLive-- === 0) tab.isDead = true;
  if (tab.isDead) return;
  const old = storage.get(key);
  const growth = newValue === null ? 0 : newValue.length - (old?.length ?? -key.length);
  if (newValue !== null && (tab.writesToFail-- === 0 || (growth > 0 && used() + growth > quota))) {
    throw new Error("QuotaExceededError");
  }
  if (newValue === null) storage.delete(key);
  else storage.set(key, newValue);
  written += newValue?.length ?? 0;
  for (const other of tabs.values()) if (other !== tab) other.events.push({ key, newValue });
}

function newTab() {
  const tab = { events: [], listeners: [], held: null, writesToLive: -1, writesToFail: -1, isDead: false };
  const methods = {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, text) => change(tab, key, text),
    removeItem: (key) => change(tab, key, null),
  };
  const localStorage = new Proxy(
    {},
    {
      get: (_, name) => methods[name],
      ownKeys: () => [...storage.keys()],
      getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
    },
  );
  const engineLogs = new Map();
  async function askEngine(method, args) {
    await tab.held?.released;
    send({ engine: [method, args] });
    const answer = readLine();
    const { game, log } = JSON.parse(answer).result ?? {};
    if (log !== undefined) engineLogs.set(game, [engineLogs.get(game), log].filter(Boolean).join());
    return answer;
  }
  const listen = (type, listener) => type === "storage" && tab.listeners.push(listener);
  const ignore = () => {};
  tab.window = {
    ...{ localStorage, askEngine, engineLogs, console, queueMicrotask, addEventListener: listen },
    ...{ setTimeout: ignore, clearTimeout: ignore, document: { addEventListener: ignore } },
    removeEventListener: ignore,
    performance: { now: () => now },
    crypto: { getRandomValues: (array) => array.map(() => Math.imul(++draws, 0x9e3779b1)) },
  };
  loadModel ??= new Function("window", "globalThis", ...Object.keys(tab.window), code);
  loadModel(tab.window, tab.window, ...Object.values(tab.window));
  return tab;
}

const browser = {
  reset(entries, time) {
    storage = new Map(Object.entries(entries));
    [tabs, quota, now] = [new Map(), Infinity, time];
  },
  storage: () => Object.fromEntries(storage),
  put: (key, text) => void storage.set(key, text),
  written: () => written,
  wait(ms) {
    now += ms;
  },
  leaveRoom(characters) {
    quota = characters === null ? Infinity : used() + characters;
  },
  newTab: (name) => void tabs.set(name, newTab()),
  close: (name) => tabs.delete(name),
  set: (name, fields) => void Object.assign(tabs.get(name), fields),
  isDead: (name) => tabs.get(name).isDead,
  /** A tab hears of other tabs' writes only now. The last event is one that makes it try its own again. */
  deliver(name) {
    const { events, listeners } = tabs.get(name);
    for (const event of [...events.splice(0), { key: "other" }]) for (const hear of listeners) hear(event);
  },
  holdEngine(name) {
    const held = {};
    held.released = new Promise((resolve) => {
      held.release = resolve;
    });
    tabs.get(name).held ??= held;
  },
  releaseEngine(name) {
    tabs.get(name).held?.release();
    tabs.get(name).held = null;
  },
};

for (;;) {
  const { tab, command, args } = JSON.parse(readLine());
  // A command whose engine is held has no outcome yet.
  let outcome = { result: null };
  (async () => (tab ? tabs.get(tab).window.commands : browser)[command](...args))().then(
    (result) => {
      outcome = { result: result ?? null };
    },
    (error) => {
      outcome = error.id ? { problem: error.id } : { crash: String(error.stack) };
    },
  );
  await new Promise(setImmediate);
  send(outcome);
}
