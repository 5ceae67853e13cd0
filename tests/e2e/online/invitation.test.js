// Inviting someone who is asleep, and hearing when it is your turn.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { PHONE, Visitor, browserOnDisk } from "../support/browser.js";
import { MATE, SITE, until } from "../support/common.js";
import { arrange, invite, play } from "../support/match.js";
import { Network } from "../support/network.js";
import { deliver, tapNotification, workerOf } from "../support/notifications.js";
import { startPushService } from "../support/push.js";
import { startServer } from "../support/server.js";

/** Chromium has no push service here, so the page is given a subscription to the test's own. */
function usePushService(visitor, subscription) {
  return visitor.profile.addInitScript(({ endpoint, ...keys }) => {
    if (!window.PushManager) return;
    const make = (key) => ({
      endpoint,
      toJSON: () => ({ endpoint, keys }),
      options: { applicationServerKey: Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0)).buffer },
      unsubscribe: async () => localStorage.removeItem("test-key"),
    });
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => (localStorage.setItem("test-key", applicationServerKey), make(applicationServerKey));
    PushManager.prototype.getSubscription = async () => localStorage.getItem("test-key") && make(localStorage.getItem("test-key"));
  }, subscription);
}

test("two who are never there together begin a game, and a push in the player's language leads back to it", async (context) => {
  new Network(context, "203.0.113");
  const service = await startPushService(context);
  const { url } = await startServer(context, ["--web", SITE, ...service.options]);
  const device = service.subscribe((await (await fetch(`${url}room/1/info`)).json()).push);
  const host = await Visitor.arrive(context, browserOnDisk(), { ...PHONE, permissions: ["notifications"] });
  await usePushService(host, device.subscription);
  await host.open(url);
  await host.choose("Play online");
  await host.page.getByRole("textbox", { name: "Your name (optional)" }).fill("할아버지");
  await host.choose("Back");
  const link = await invite(host);
  await host.shows("You can close this page");
  const subscribed = host.page.waitForResponse((reply) => reply.request().postData()?.includes("p256dh"));
  await host.choose("Notify me");
  await subscribed;
  await host.choose("English", "한국어", "방 나가기");
  await host.page.goto("about:blank");

  const guest = await Visitor.arrive(context, browserOnDisk(), PHONE);
  await guest.open(link);
  await guest.shows("할아버지 invites you");
  await guest.page.getByRole("textbox", { name: "Your name (optional)" }).fill("Lee");
  await guest.keep("invited");
  await guest.choose("Picture pieces", "Short lesson", "Back to the game");
  await guest.reload();
  await guest.doubleTap(await guest.centre("Next"));
  await guest.shows("Sent. It waits");
  assert.ok(!guest.page.url().includes("key="));

  const code = link.match(/room=(\d{4})(\d{4})/).slice(1).join(" ");
  assert.deepEqual(await deliver(host, url, await device.next()), [`방 ${code}: 초대가 수락되었습니다.`]);
  await guest.page.goto("about:blank");
  await host.open(url);
  await tapNotification(host);
  await host.choose("대국 시작");
  await host.move(MATE[0]);
  await host.shows("전송되었습니다");
  await host.page.goto("about:blank");

  await guest.open(link);
  await guest.shows("Last move");
  await guest.move(MATE[1], { flipped: true });
  assert.deepEqual(await deliver(host, url, await device.next()), ["Lee: 내 차례"]);
  assert.equal(device.pushes.length, 2);
  await Promise.all([host, guest].map((it) => it.page.goto("about:blank")));
  const secret = link.split("key=")[1];
  assert.ok([host, guest].flatMap((it) => it.requests).every((it) => !`${it.url().split("#")[0]} ${it.postData()}`.includes(secret)));
});

test("pushes that waited for a phone, and come together, each keep their notification", async (context) => {
  new Network(context, "203.0.113");
  const { url } = await startServer(context, ["--web", SITE]);
  const phone = await Visitor.arrive(context, browserOnDisk(), { ...PHONE, permissions: ["notifications"] });
  await phone.open(url);
  await phone.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await phone.page.goto("about:blank");
  const rooms = Array.from({ length: 40 }, (_, index) => String(10_000_000 + index));
  await (await workerOf(phone)).evaluate(async ({ url, rooms }) => {
    const all = rooms.map((room) => ({ topic: room, room, title: room, body: "Your move" }));
    await (await caches.open("janggi-notices")).put(`${url}notices`, Response.json({ all, waiting: [] }));
  }, { url, rooms });
  assert.deepEqual((await deliver(phone, url, ...rooms)).sort(), rooms.map((room) => `${room}: Your move`));
});

test("a chat app is offered the browser, a second guest is told, and nobody else gets a WebRTC offer", async (context) => {
  const network = new Network(context, "203.0.113");
  const { url } = await startServer(context, ["--web", SITE], `${network.address}:8080`);
  const [host, chat] = [await network.visitor(), await network.visitor({ ...PHONE, userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Line/14.0" })];
  const signalling = [];
  host.page.on("websocket", (socket) => socket.url().includes("/relay") || signalling.push(socket.url()));
  // A browser rejects some of these hosts.
  await host.page.route("**/info?*", async (route) => {
    const json = await (await fetch(route.request().url())).json();
    await route.fulfill({ json: { ...json, ice: { urls: ["stun:1.2.3.256", "stun:xn--a", "turn:a-.b"], username: "u", credential: "c" } } });
  });
  await host.open(url);
  const link = await invite(host);
  await chat.open(link);
  await chat.keep("web-view");
  assert.equal(chat.page.url(), link);
  await chat.reloadsAfter(async () => chat.tap(await chat.centre("Open in browser")));
  assert.equal(chat.page.url(), link.replace("#", "?openExternalBrowser=1#"));
  await chat.choose("Play here");
  await Promise.all([chat.titled("Han, choose"), host.titled("on their way")]);
  assert.deepEqual(signalling, []);

  const guest = await network.visitor();
  await guest.open(link);
  await arrange(host, guest);
  await chat.titled("Seat taken");
  await play(host, guest, 0, 1);
  await until("signalling", () => signalling.length);
  assert.ok(signalling.every((address) => !address.includes(link.match(/\d{8}/)[0])));
});

test("the desktop notifies the system while its window is in the background", async (context) => {
  const network = new Network(context, "203.0.113");
  const { url } = await startServer(context, ["--web", SITE], `${network.address}:8080`);
  const [cho, han] = [await network.desktop(), await network.visitor(PHONE)];
  const bus = spawn("dbus-daemon", ["--session", "--nofork", "--print-address", `--address=unix:dir=${cho.folder}`], { env: cho.env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  context.after(() => process.kill(-bus.pid));
  cho.env.DBUS_SESSION_BUS_ADDRESS = String(await once(bus.stdout, "data")).trim();
  let calls = "";
  const monitor = spawn("dbus-monitor", ["--session", "member=Notify"], { env: cho.env });
  monitor.stdout.on("data", (text) => (calls += text));
  context.after(() => monitor.kill());

  await cho.launch("--server", url);
  await han.open(await invite(cho));
  await han.page.getByRole("textbox", { name: "Your name (optional)" }).fill("Lee");
  await arrange(cho, han);
  await play(cho, han, 0, 1, 2);
  assert.doesNotMatch(calls, /Janggi/);
  cho.xdotool("search", "--maxdepth", "0", "--name", "", "windowfocus");
  await play(cho, han, 3);
  await until(() => `the notification in ${calls}`, () => /"Lee"\s+string "Your move"/.test(calls));
});
