// Serves the site from a cache that holds one whole build.
//
// A new build is fetched in the background, and takes over once every tab of the old one has
// closed, so that no page meets another build's engine. Games are kept elsewhere, and stay.

/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other sites may share the origin, and so its caches.
const FAMILY = `pencilmark ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD.id;

const READER = BUILD.reader.map((file) => new URL(file, worker.registration.scope).href);

/** The reader of pictures is kept once it has been used, through updates too. */
async function keepFiles() {
  const hasReader = await caches.match(READER[0], { ignoreVary: true });
  const [cache, files] = [await caches.open(CACHE), [...BUILD.files, ...(hasReader ? READER : [])]];
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
}

/** @param {string} address */
async function fetchAndKeep(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (response.ok) await (await caches.open(CACHE)).put(address, response.clone());
  return response;
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return READER.includes(address) ? fetchAndKeep(address) : fetch(request);
  // Some hosts redirect index.html to its folder, and a page may not come from a redirect.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
