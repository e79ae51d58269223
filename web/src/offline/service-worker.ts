/**
 * Keeps the exported site for offline play. Each start is answered from the cache and fetches the files anew
 * for the next start. The game is one file, so a running page needs nothing that an update could take away.
 */
declare const SITE_FILES: string[];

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
/** One cache for each copy of the game, and no cache is ever deleted. */
const CACHE = `ninelives ${scope}`;

/** A network's sign-in page or a half-uploaded file must not replace the game. */
function isWholeGame(text: string): boolean {
  return text.includes('id="engine-worker"') && text.slice(-4096).includes("</html>");
}

async function keep(name: string): Promise<void> {
  const answer = await fetch(scope + name, { cache: "no-cache" });
  const body = await answer.blob();
  if (!answer.ok || (name === PAGE && !isWholeGame(await body.text()))) throw new Error(`No ${name}`);
  // Built anew: some hosts redirect index.html, and a redirected answer may not be given to a navigation.
  await (await caches.open(CACHE)).put(scope + name, new Response(body, { headers: answer.headers }));
}

/** Fails without the page. The game plays without the rest. */
function refresh(): Promise<unknown> {
  return Promise.all([keep(PAGE), Promise.allSettled(SITE_FILES.map((name) => keep(name)))]);
}

async function kept(name: string, request: Request): Promise<Response> {
  const found = await caches.match(scope + name, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  return found ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(refresh().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  // Other files in the folder, and other copies below it, are not ours.
  if (name === PAGE ? mode !== "navigate" : !SITE_FILES.includes(name)) return;
  const answer = kept(name, event.request);
  event.respondWith(answer);
  if (name === PAGE) event.waitUntil(answer.then(() => refresh()).catch(() => {}));
});

export {};
