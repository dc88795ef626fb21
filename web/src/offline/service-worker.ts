// Keeps the page working offline. Each release has a cache of its own, whose files are checked against their hashes
// and stored under addresses that change with their content. So whichever release a tab runs, it gets that one's files.

import { CHECK_IN, cachePrefix, releaseName } from "./names";

/** From build/: the page's version, and the hash of each file that it may load, by address. */
declare const RELEASE: string;
declare const RELEASE_FILES: Record<string, string>;

// TypeScript's library for workers cannot be used beside the one for documents.
interface WorkerEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface WorkerEvents {
  install: WorkerEvent;
  activate: WorkerEvent;
  fetch: WorkerEvent & { request: Request; respondWith(response: Promise<Response>): void };
  message: WorkerEvent & MessageEvent;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof WorkerEvents>(name: Name, listener: (event: WorkerEvents[Name]) => void): void;
};

/** How long a network that neither answers nor fails may hold up the page. */
const PATIENCE_MS = 3000;
const PAGE = "index.html";
const FOLDER = new URL(".", location.href).href;
const OWN_CACHE = releaseName(FOLDER, RELEASE);

self.addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim().then(dropUnused)));

self.addEventListener("message", (event) => {
  if (event.data !== CHECK_IN) return;
  // Another program on this origin may have emptied the cache. Offline, that cannot be repaired.
  const tidied = dropUnused()
    .then(fill)
    .catch(() => {});
  event.waitUntil(tidied.then(() => event.ports[0]?.postMessage(RELEASE)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(FOLDER)) return;
  const [address = ""] = request.url.slice(FOLDER.length).split("#");
  if (request.mode === "navigate") {
    if (["", PAGE].includes(address.split("?")[0] ?? "")) event.respondWith(openPage(request));
  } else if (isReleaseFile(address)) {
    event.respondWith(findCached(address).then((cached) => cached ?? fetch(request)));
  }
});

/** Of this release or of another, whose tabs this worker serves too. */
function isReleaseFile(address: string): boolean {
  const unstamped = (name: string) => name.replace(/^part-[A-Z\d]{8}\./, "part-.").replace(/\?v=[\da-f]{12}$/, "?v=");
  return Object.keys(RELEASE_FILES).some((known) => unstamped(known) === unstamped(address));
}

/** The network comes first, so that a reload always gets the latest release. */
async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  if (answer && answer.status < 500) return answer;
  return (await caches.match(FOLDER + PAGE, { cacheName: OWN_CACHE }).catch(() => undefined)) ?? fresh;
}

async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix(FOLDER)) && name !== OWN_CACHE);
}

async function findCached(address: string): Promise<Response | undefined> {
  const find = (cacheName: string) => caches.match(FOLDER + address, { cacheName, ignoreVary: true });
  try {
    const own = await find(OWN_CACHE);
    // Only an address that is tied to its content means the same in every release.
    if (own || !/^part-|\?v=/.test(address)) return own;
    return (await Promise.all((await otherCaches()).map(find))).find(Boolean);
  } catch {
    // Broken storage must not break a page that is online.
    return undefined;
  }
}

/** Adds what the cache lacks. The page goes in last, so it is only ever there with all that it needs. */
async function fill(): Promise<void> {
  const cache = await caches.open(OWN_CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url.slice(FOLDER.length)));
  // One at a time, to leave the connection to whatever the user is waiting for.
  for (const [address, integrity] of Object.entries(RELEASE_FILES)) {
    if (!held.has(address))
      await cache.put(FOLDER + address, (await findCached(address)) ?? (await download(address, integrity)));
  }
  if (!held.has(PAGE)) await cache.put(FOLDER + PAGE, await downloadPage());
}

/** The browser's own cache has most files from the visit, but may hold one that was fetched in mid-release. */
async function download(address: string, integrity: string): Promise<Response> {
  const get = (cache: RequestCache) => fetch(FOLDER + address, { integrity, cache, priority: "low" });
  return detach(await get("force-cache").catch(() => get("reload")));
}

/** Some hosts add to the HTML that they serve, so this file is known by its stamp and not by a hash. */
async function downloadPage(): Promise<Response> {
  const response = await fetch(FOLDER + PAGE, { cache: "no-cache" });
  if (response.ok && (await response.clone().text()).includes(RELEASE)) return detach(response);
  throw new Error(`The server's ${PAGE} is not of release ${RELEASE}.`);
}

/** Forgets any redirect, which would move a script's base address, and which a navigation would refuse. */
function detach(response: Response): Response {
  return new Response(response.body, response);
}

/** Deletes the caches of releases that no tab has open. */
async function dropUnused(): Promise<void> {
  for (const name of await otherCaches()) {
    await navigator.locks.request(name, { ifAvailable: true }, async (lock) => {
      const { installing, waiting } = self.registration;
      if (lock && !installing && !waiting) await caches.delete(name);
    });
  }
}
