/**
 * Keeps the exported site for offline play. Each version has a cache of its own, which is used only once it is whole,
 * so an update is all or nothing. A browser looks for a new worker, and with it a new version, at each start.
 */
declare const VERSION: string;
/** The files that the game cannot do without, each with its hash. Their names change with their content. */
declare const PARTS: Record<string, string>;
declare const EXTRAS: string[];

/** The compiler has the page's types, which rule out those of a service worker. */
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(answer: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const PAGE = "index.html";
const { scope } = worker.registration;
/** Each copy of the game under one origin has caches of its own. */
const OURS = `ninelives ${scope}`;
const CACHE = `${OURS} ${VERSION}`;
const PART_NAME = /^[\w-]+\.[0-9a-f]{12}\.\w+$/;

/** Some hosts add to a page, so it has no hash. A sign-in page, half a file or another version will not pass. */
function isOurPage(text: string): boolean {
  return text.includes(VERSION) && text.slice(-4096).includes("</html>");
}

async function download(name: string): Promise<[string, Response]> {
  const integrity = PARTS[name];
  // A part has usually just been fetched by the page. If what that left is spoilt, the host is asked again.
  const fresh = () => fetch(scope + name, { cache: "no-cache", integrity });
  const answer = await (integrity ? fetch(scope + name, { integrity }).catch(fresh) : fresh());
  const body = await answer.blob();
  if (!answer.ok || (name === PAGE && !isOurPage(await body.text()))) throw new Error(`No ${name}`);
  // Built anew: some hosts redirect index.html, and a redirected answer may not be given to a navigation.
  return [scope + name, new Response(body, { headers: answer.headers })];
}

async function install(): Promise<void> {
  const needed = await Promise.all([PAGE, ...Object.keys(PARTS)].map(download));
  const extras = await Promise.all(EXTRAS.map((name) => download(name).catch(() => null)));
  const cache = await caches.open(CACHE);
  for (const file of [...needed, ...extras]) if (file) await cache.put(...file);
  await worker.skipWaiting();
}

/** The version before this one stays, for a page that is still running it. */
async function activate(): Promise<void> {
  const isOurs = (name: string) => name === OURS || name.startsWith(`${OURS} `);
  const others = (await caches.keys()).filter((name) => isOurs(name) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function kept(name: string, request: Request): Promise<Response> {
  const cacheName = PART_NAME.test(name) ? undefined : CACHE;
  const found = await caches.match(scope + name, { cacheName, ignoreVary: true }).catch(() => null);
  return found ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  // Other files in the folder, and other copies below it, are not ours.
  const isOurs = name === PAGE ? mode === "navigate" : PART_NAME.test(name) || EXTRAS.includes(name);
  if (isOurs) event.respondWith(kept(name, event.request));
});

export {};
