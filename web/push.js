// Web Push: the subscription, and the words that the service worker shows for each push.
import { tell } from "./news.js";
import { isWebView } from "./quirks.js";

/** @type {Notices | undefined} */
let notices;
let written = Promise.resolve();

const canPush = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window && !isWebView;

/** @param {ArrayBuffer | null | undefined} bytes */
const base64url = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes ?? []))).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/**
 * Tells the game how it stands afterwards.
 * @param {(manager: PushManager, present: PushSubscription | null) => Promise<PushSubscription | null>} change
 */
async function update(change) {
  /** @type {unknown} */
  let push = "unavailable";
  try {
    const { pushManager } = await navigator.serviceWorker.ready;
    const subscription = await change(pushManager, await pushManager.getSubscription());
    if (subscription) push = { on: { endpoint: subscription.endpoint, ...subscription.toJSON().keys } };
    else if (Notification.permission !== "denied") push = "off";
  } catch {
    // Some browsers have the names but no push service.
  }
  tell({ push });
}

/**
 * Called during a tap, since a browser asks the player only then.
 * @param {string | null} key the server's, or none to end the subscription
 */
export async function subscribe(key) {
  const isAllowed = key && (await Notification.requestPermission()) === "granted";
  await update(async (manager, present) => {
    await present?.unsubscribe();
    return isAllowed ? manager.subscribe({ userVisibleOnly: true, applicationServerKey: key }) : null;
  });
}

/** @param {string} json */
export function keepNotices(json) {
  const earlierKey = notices?.shown?.[1];
  notices = /** @type {Notices} */ (JSON.parse(json));
  const key = notices.shown?.[1];
  written = written.then(() => write(json)).catch(() => {});
  if (canPush && key && key !== earlierKey) update((manager, present) => renew(manager, present, key));
}

/**
 * A server that has lost its key has made another.
 * @param {PushManager} manager
 * @param {PushSubscription | null} present
 * @param {string} key
 */
async function renew(manager, present, key) {
  if (!present || base64url(present.options.applicationServerKey) === key) return present;
  await present.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** @param {string} json */
async function write(json) {
  navigator.setAppBadge?.(notices?.waiting.length).catch(() => {});
  if (!canPush) return;
  const { scope } = await navigator.serviceWorker.ready;
  await (await caches.open("janggi-notices")).put(scope + "notices", new Response(json));
  await closeNotification();
}

/** Of the room that the player is looking at. */
async function closeNotification() {
  if (!canPush || !notices?.shown || document.hidden) return;
  const registration = await navigator.serviceWorker.ready;
  for (const notification of await registration.getNotifications({ tag: notices.shown[0] })) notification.close();
}

document.addEventListener("visibilitychange", () => closeNotification().catch(() => {}));

/** @param {Promise<unknown>} registering the service worker */
export async function findSubscription(registering) {
  const isRegistered = await registering.then(() => true, () => false);
  if (canPush && isRegistered) await update(async (_, present) => present);
  else tell({ push: "unavailable" });
}
