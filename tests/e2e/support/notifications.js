// What the service worker does with a push.
import { until } from "./common.js";

export const workerOf = (visitor) => until("the service worker", () => visitor.profile.serviceWorkers().at(-1));

/** Hands pushes to the service worker as the browser would, and gives all that it then shows. */
export async function deliver(visitor, url, ...pushes) {
  const worker = await workerOf(visitor);
  // Polling the list could lose a notification, as push-worker.js says.
  await worker.evaluate(() => {
    self.shownCount = 0;
    self.registration.showNotification = async function (...options) {
      await self.ServiceWorkerRegistration.prototype.showNotification.apply(this, options);
      self.shownCount++;
    };
  });
  const devtools = await visitor.profile.newCDPSession(visitor.page);
  const registered = new Promise((found) => devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => registrations[0] && found(registrations[0])));
  await devtools.send("ServiceWorker.enable");
  const { registrationId } = await registered;
  for (const data of pushes) await devtools.send("ServiceWorker.deliverPushMessage", { origin: new URL(url).origin, registrationId, data });
  await until("a notification for each push", () => worker.evaluate((count) => self.shownCount === count, pushes.length));
  return worker.evaluate(async () => (await self.registration.getNotifications()).map(({ title, body }) => `${title}: ${body}`));
}

export async function tapNotification(visitor) {
  await (await workerOf(visitor)).evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    self.dispatchEvent(Object.assign(new self.NotificationEvent("notificationclick", { notification }), { waitUntil() {} }));
  });
}
