// The service worker's part of Web Push. A push holds only a topic, and the game has left the words
// for each one here.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;
let showing = Promise.resolve();

// One at a time, since Chromium forgets a notification if the list is read while it is being shown.
worker.addEventListener("push", (event) => {
  const next = () => show(event.data?.text());
  event.waitUntil((showing = showing.then(next, next)));
});
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

/** @param {string | undefined} topic */
async function show(topic) {
  const kept = await caches.match(registration.scope + "notices", { cacheName: "janggi-notices" }).catch(() => undefined);
  /** @type {Notices | undefined} */
  const notices = await kept?.json();
  // Browsers end a subscription whose pushes show nothing.
  const { room, title, body } = notices?.all.find((it) => it.topic === topic) ?? { title: notices?.fallback ?? "Janggi" };
  const data = registration.scope + (room ? `#room=${room}` : "");
  const options = { body, tag: room ?? "janggi", renotify: true, icon: RELEASE.icon, data };
  await registration.showNotification(title, options);
  const shown = (await registration.getNotifications()).map((notification) => notification.tag);
  await navigator.setAppBadge?.(new Set([...(notices?.waiting ?? []), ...shown]).size).catch(() => {});
}

/** @param {string} address */
async function open(address) {
  const pages = await worker.clients.matchAll({ type: "window" });
  const inRoom = pages.find((page) => page.url.startsWith(address));
  const page = inRoom ?? pages[0];
  if (!page) return void (await worker.clients.openWindow(address));
  await Promise.allSettled([page.focus(), inRoom ?? page.navigate(address)]);
}

export {};
