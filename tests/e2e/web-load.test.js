import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Visitor, launchBrowser } from "./support/browser.js";
import { SITE, scratchFolder, until } from "./support/common.js";
import { startServer } from "./support/server.js";

const browser = await launchBrowser();
after(() => browser.close());
const { url } = await startServer({ after }, ["--web", SITE]);

const alerted = (visitor, text) => visitor.page.getByRole("alert").filter({ hasText: text }).waitFor();
const keptOffline = (visitor) => until("the service worker", () => visitor.page.evaluate(() => !!navigator.serviceWorker.controller));

/** From the start screen, opens the language menu and picks the language this far down from English. */
const chooseLanguage = (visitor, steps) => visitor.press("Shift+Tab", "Enter", ...Array(steps).fill("ArrowDown"), "Enter");

test("under a sub-path it installs, then works offline in a language never used", async (context) => {
  const root = scratchFolder();
  cpSync(SITE, join(root, "games/janggi"), { recursive: true });
  const server = await startServer(context, ["--web", root]);
  const visitor = await Visitor.arrive(context, browser);
  await visitor.open(`${server.url}games/janggi/`);
  await keptOffline(visitor);
  const fonts = visitor.requests.filter((request) => request.url().endsWith(".ttf"));
  assert.deepEqual(fonts.filter((request) => !request.serviceWorker()), []);
  const devtools = await visitor.profile.newCDPSession(visitor.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter((error) => error.errorId !== "in-incognito"), []);

  await server.stop();
  await devtools.send("Network.clearBrowserCache");
  await visitor.reload();
  await chooseLanguage(visitor, 2);
  await visitor.titled("チャンギ");
  await visitor.reload();
  assert.equal(await visitor.page.locator("html").getAttribute("lang"), "ja");
  await visitor.press("Enter", "Enter", "Enter");
  await visitor.move(["a4", "a5"]);
  await visitor.hears("a4からa5");
  await visitor.page.goBack();
  await visitor.choose("コンピューターと対局", "漢を持つ", "次へ", "対局開始");
  await visitor.titled("あなたの番");
});

test("a new version leaves a game alone with its own files, and is taken up on the start screen", async (context) => {
  const root = scratchFolder();
  cpSync(SITE, root, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const server = await startServer(context, ["--web", root]);
  const visitor = await Visitor.arrive(context, browser, { expectedErrors: /404|is missing/ });
  await visitor.open(server.url);
  await keptOffline(visitor);
  await visitor.startGame();

  const version = () => visitor.page.locator("html").getAttribute("data-version");
  const [old, next] = [await version(), "0123456789ab"];
  const script = readdirSync(join(root, "files")).find((name) => /^janggi\..*\.js$/.test(name));
  for (const path of ["index.html", "service-worker.js"].map((name) => join(root, name))) {
    // The page's script names the hashed files, and is itself pinned by the policy.
    const text = readFileSync(path, "utf8").replace(/<meta http-equiv[^>]*>/, "");
    writeFileSync(path, text.replaceAll(old, next).replaceAll(script, `janggi.${next}.js`));
  }
  const update = () =>
    visitor.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((done) => (installing.onstatechange = () => /activated|redundant/.test(installing.state) && done(installing.state)));
    });
  assert.equal(await update(), "redundant");
  renameSync(join(root, "files", script), join(root, "files", `janggi.${next}.js`));
  assert.equal(await update(), "activated");
  const files = readdirSync(join(root, "files")).map((name) => `files/${name}`).filter((path) => !/preview|0123456789ab/.test(path));
  rmSync(join(root, "files"), { recursive: true });
  await visitor.move(["a4", "a5"]);
  await visitor.hears("a4 to a5");
  const fetchAll = (paths) => Promise.all(paths.map(async (path) => (await fetch(path, { cache: "no-store" })).status));
  assert.deepEqual(new Set(await visitor.page.evaluate(fetchAll, files)), new Set([200]));
  await sleep(3000);
  assert.equal(await version(), old);

  await visitor.reloadsAfter(() => visitor.find("Start screen"));
  assert.equal(await version(), next);
  const versions = async () => (await visitor.page.evaluate(() => caches.keys())).filter((name) => name !== "janggi-notices");
  await until("one version's cache", async () => (await versions()).length === 1);
  assert.match((await versions())[0], new RegExp(next));
});

test("the page alone shows the title, the board and progress; a failed download can be retried", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { locale: "ko", expectedErrors: /Failed to load resource/ });
  const asked = new Promise((resolve) => visitor.page.route("**/*.wasm", resolve, { times: 1 }));
  await visitor.go(url);
  const download = await asked;
  await visitor.page.getByRole("heading", { name: "장기" }).waitFor();
  await visitor.board();
  const share = () => visitor.page.getByRole("progressbar").evaluate((bar) => bar.value);
  await until("the fonts to count", async () => (await share()) > 0);
  assert.ok((await share()) < 0.1);
  await visitor.keep("web-loading");
  await download.abort();
  await alerted(visitor, "내려받지 못했습니다");
  await visitor.page.getByRole("button", { name: "다시 시도" }).click();
  await visitor.playable();
});

test("blocked storage, a refused service worker and a missing font are all survived", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { expectedErrors: /Failed to load resource/ });
  await visitor.blockStorage();
  await visitor.page.addInitScript(() => {
    const refusal = new DOMException("Denied", "SecurityError");
    navigator.serviceWorker.register = () => Promise.reject(refusal);
  });
  await visitor.page.route("**/ja-*", (route) => route.abort());
  await visitor.open(url);
  await chooseLanguage(visitor, 2);
  await visitor.hears("could not be downloaded");
  await visitor.press("Escape", "Enter", "ArrowDown", "Enter");
  await visitor.titled("장기");
  await visitor.choose("한 기기로 두기");
  await visitor.hears("차림");
});

test("lost graphics return to the game with no tap, but not for ever; a crash gives a message", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { expectedErrors: /panicked|unreachable|RuntimeError/ });
  await visitor.open(url);
  await visitor.startGame();
  await visitor.move(["a4", "a5"]);
  await visitor.hears("a4 to a5");
  await visitor.hide();
  await visitor.loseGraphics();
  await visitor.reloadsAfter(() => visitor.show());
  await visitor.sees("cho", "a5");
  await visitor.profile.addInitScript(() => addEventListener("DOMContentLoaded", () => {
    const cover = document.getElementById("cover");
    const lose = () => cover.hidden && document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    new MutationObserver(lose).observe(cover, { attributes: true });
  }));
  await visitor.loseGraphics();
  await alerted(visitor, "stopped the game’s graphics");
  // The page gets a context. Bevy asks second, gets none, and panics.
  await visitor.page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    let asked = 0;
    HTMLCanvasElement.prototype.getContext = function (...options) {
      return asked++ ? null : getContext.apply(this, options);
    };
  });
  await visitor.page.getByRole("button", { name: "Try again" }).click();
  await alerted(visitor, "because of an error");
});

test("without WebGL 2 it says so, and downloads nothing", async (context) => {
  const bare = await launchBrowser(["--disable-3d-apis"]);
  const visitor = await Visitor.arrive(context, bare);
  context.after(() => bare.close());
  await visitor.go(url);
  await alerted(visitor, "needs WebGL 2");
  await visitor.page.getByRole("button", { name: "Try again" }).waitFor();
  assert.ok(!visitor.requests.some((request) => request.url().endsWith(".wasm")));
});
