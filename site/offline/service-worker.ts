import type { SiteFiles } from "./site-files.ts";

/** TypeScript's types for service workers cannot be loaded beside those for the DOM. */
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
  request: Request;
  respondWith(response: Promise<Response>): void;
  data: string;
  ports: MessagePort[];
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate" | "fetch" | "message",
    on: (event: WorkerEvent) => void,
  ): void;
};
declare const SITE_FILES: SiteFiles;

const { version, common, engines } = SITE_FILES;
const { scope } = self.registration;
/** Sites can share an origin, and so its caches. */
const cachePrefix = `towers-site ${scope} `;
const cacheName = cachePrefix + version;
const page = "";
/** These keep their names when they change, so the network is always asked first. */
const changing = [page, "catalog.json", "engines/manifest.json"];

/** A file with a hash in its name is the same in whichever version's cache it lies. */
function findHashed(path: string): Promise<Response | undefined> {
  return caches.match(scope + path, { ignoreVary: true });
}

/** A host may answer with a page of its own, for a missing file or a lapsed sign-in. */
function isGenuine(path: string, response: Response): boolean {
  return response.ok && (path === page || !response.headers.get("Content-Type")?.includes("html"));
}

async function keep(paths: string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  const keepOne = async (path: string): Promise<void> => {
    const response = changing.includes(path)
      ? await fetch(scope + path, { cache: "no-cache" })
      : ((await findHashed(path)) ?? (await fetch(scope + path)));
    if (!isGenuine(path, response)) throw new Error(`Could not fetch ${path}`);
    await cache.put(scope + path, response);
  };
  await Promise.all(paths.map(keepOne));
}

function engineMarker(engine: string): string {
  return `${scope}engines/${engine}/kept`;
}

async function keepEngine(engine: string): Promise<void> {
  await keep(engines[engine] ?? []);
  await (await caches.open(cacheName)).put(engineMarker(engine), new Response());
}

async function install(): Promise<void> {
  await keep([...changing, ...common]);
  for (const engine of Object.keys(engines)) {
    if (await caches.match(engineMarker(engine))) await keepEngine(engine);
  }
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  // The last version stays, for tabs that are still open on it.
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function networkFirst(path: string, event: WorkerEvent): Promise<Response> {
  try {
    const response = await fetch(event.request, { cache: "no-cache" });
    // The kept page must stay the one whose scripts this version holds.
    if (path !== page && isGenuine(path, response)) {
      const copy = response.clone();
      event.waitUntil(caches.open(cacheName).then((cache) => cache.put(scope + path, copy)));
    }
    return response;
  } catch {
    return (await caches.match(scope + path, { cacheName, ignoreVary: true })) ?? Response.error();
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("message", (event) => {
  const answer = (kept: boolean): void => event.ports[0]?.postMessage(kept);
  event.waitUntil(
    keepEngine(event.data).then(
      () => answer(true),
      () => answer(false),
    ),
  );
});

// An engine's large files pass by: the grading worker keeps those itself.
self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url
    .slice(scope.length)
    .replace(/[?#].*/, "")
    .replace(/^index\.html$/, page);
  if (changing.includes(path)) event.respondWith(networkFirst(path, event));
  else if (path.startsWith("assets/")) {
    event.respondWith(findHashed(path).then((kept) => kept ?? fetch(event.request)));
  }
});
