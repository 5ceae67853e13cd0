// Keeps one whole version of the site for offline play. A new version takes over once all of it
// has arrived. Pages that are open keep the files of their own, until they reload at a quiet moment.
import "./push-worker.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const family = `janggi ${scope} `;
const current = family + RELEASE.version;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  event.source?.postMessage(RELEASE.version);
  event.waitUntil(forgetOldVersions(event.data));
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const name = address.slice(scope.length);
  if (name === "" || name === "index.html") event.respondWith(answer(event.request, scope, current));
  else if (name === "manifest.webmanifest") event.respondWith(answer(event.request, address, current));
  else if (name.startsWith("files/")) event.respondWith(answer(event.request, address));
});

/**
 * @param {Request} request
 * @param {string} address
 * @param {string} [cacheName]
 */
async function answer(request, address, cacheName) {
  const kept = await caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);
  return kept ?? fetch(request);
}

/**
 * A host's fallback page can come with status 200.
 * @param {Response} response
 */
function isFile(response) {
  return response.ok && !response.headers.get("Content-Type")?.includes("html");
}

async function install() {
  const page = await fetch(scope, { cache: "no-cache" });
  const isThisVersion = (await page.clone().text()).includes(RELEASE.version);
  if (!isThisVersion) throw new Error("The host is between two versions");
  const cache = await caches.open(current);
  await Promise.all(RELEASE.urls.map(async (url) => cache.put(url, await wholeFile(url))));
  await cache.put(scope, page);
  await worker.skipWaiting();
}

/** @param {string} url */
async function wholeFile(url) {
  const isHashed = url.startsWith("files/");
  const kept = isHashed && (await caches.match(url, { ignoreVary: true }));
  const response = kept || (await fetch(url, { cache: isHashed ? "default" : "no-cache" }));
  if (!isFile(response)) throw new Error(`${url} is missing`);
  return response;
}

/** @param {string} pageVersion */
async function forgetOldVersions(pageVersion) {
  const pages = await worker.clients.matchAll();
  if (pageVersion !== RELEASE.version || pages.length > 1) return;
  // Caches are listed oldest first, and a later one is a version that is still arriving.
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(current))).map((name) => caches.delete(name)));
}
