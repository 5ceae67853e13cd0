// What other browsers lack or do differently, acted out in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { runInNewContext } from "node:vm";
import { PHONE, Visitor, launchBrowser } from "./support/browser.js";
import { SITE, until } from "./support/common.js";
import { startServer } from "./support/server.js";

const browser = await launchBrowser();
after(() => browser.close());
const { url } = await startServer({ after }, ["--web", SITE]);

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const BLINK = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0";
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 15_8 like Mac OS X) ${WEBKIT}`;
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)";
const IPHONE_SAFARI = `${IPHONE} Version/15.6 Mobile/15E148 Safari/604.1`;
const ANDROID_WEB_VIEW = `Mozilla/5.0 (Linux; Android 13; SM-A536N; wv) ${BLINK} Mobile Safari/537.36`;
const GAME = readFileSync("tests/fixtures/game-v1.json", "utf8");

/** A visitor whose page stays at the cover. */
async function atCover(context, options, script) {
  const visitor = await Visitor.arrive(context, browser, options);
  await visitor.page.route("**/*.wasm", () => {});
  if (script) await visitor.page.addInitScript(script);
  await visitor.go(url);
  return visitor;
}

async function withTwoGames(context, options, script) {
  const visitor = await Visitor.arrive(context, browser, { ...PHONE, serviceWorkers: "block", ...options });
  await visitor.page.addInitScript((game) => [1, 2].forEach((number) => localStorage.setItem(`janggi/game-${number}.json`, game)), GAME);
  await visitor.page.addInitScript(script);
  await visitor.open(url);
  return visitor;
}

function asSafari15() {
  for (const name of ["inert", "ariaLabel", "ariaDescription", "ariaPressed"]) {
    delete HTMLElement.prototype[name];
    delete Element.prototype[name];
  }
  for (const name of ["wakeLock", "storage"]) delete Navigator.prototype[name];
  for (const name of ["BroadcastChannel", "navigation", "requestIdleCallback", "scheduler"]) delete window[name];
  const { click } = HTMLInputElement.prototype;
  HTMLInputElement.prototype.click = function () {
    if (this.isConnected) click.call(this);
  };
}

test("each browser is told from the others", () => {
  const source = readFileSync("web/quirks.js", "utf8").replaceAll("export ", "");
  for (const [userAgent, place, isWebView, more] of [
    [IPHONE_SAFARI, "home_screen", false],
    [`${IPHONE} CriOS/130.0 Mobile/15E148 Safari/604.1`, "home_screen", false],
    [`${IPHONE} Mobile/15E148`, null, false, { standalone: true }],
    [`${IPHONE} Mobile/15E148`, "home_screen", true],
    [`${IPHONE_SAFARI} KAKAOTALK/10.9 (INAPP)`, "home_screen", true],
    [`${MAC} ${WEBKIT} Version/17.0 Safari/605.1.15`, "dock", false],
    [`${MAC} ${WEBKIT} Version/17.0 Safari/605.1.15`, "home_screen", false, { maxTouchPoints: 5 }],
    [`${MAC} ${BLINK} Safari/537.36`, null, false],
    [`${MAC} Gecko/20100101 Firefox/130.0`, null, false],
    [`Mozilla/5.0 (X11; Linux x86_64) ${WEBKIT} Version/17.0 Safari/605.1.15`, null, false],
    [ANDROID_WEB_VIEW.replace("; wv", ""), null, false],
    [ANDROID_WEB_VIEW, null, true],
  ]) {
    const globals = { navigator: { userAgent, ...more }, matchMedia: () => ({ matches: false }) };
    const quirks = JSON.parse(runInNewContext(`${source}; quirks()`, globals));
    assert.deepEqual([quirks.erases_unless_in, quirks.is_web_view], [place, isWebView], userAgent);
  }
});

test("Safari 15 is warned of its seven days, exports all games, and opens that file twice", async (context) => {
  const visitor = await withTwoGames(context, { userAgent: IPHONE_SAFARI }, asSafari15);
  await visitor.choose("My games");
  await visitor.keep("safari-my-games");
  await visitor.choose(/^Erased after 7 days away/);
  await visitor.shows("Add to Home Screen");
  await visitor.keep("safari-keep-games");
  const download = visitor.page.waitForEvent("download");
  await visitor.choose("Close", "Export all");
  const file = await (await download).path();
  for (let round = 0; round < 2; round++) {
    const chooser = visitor.page.waitForEvent("filechooser");
    await visitor.choose("Open a record", "Choose a file");
    assert.equal(await visitor.page.locator("input[type=file]").inputValue(), "");
    await (await chooser).setFiles(file);
    const field = visitor.page.getByRole("textbox", { name: "Search this file (2)" });
    // Safari zooms in on a smaller one.
    assert.ok((await field.evaluate((view) => parseFloat(getComputedStyle(view).fontSize))) >= 16);
    await visitor.choose("Back");
  }
});

test("a web view copies or shares all games as text, with their lines", async (context) => {
  const visitor = await withTwoGames(context, { userAgent: ANDROID_WEB_VIEW, permissions: ["clipboard-read"] }, () => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
    navigator.share = async ({ text }) => (window.shared = text);
  });
  await visitor.choose("My games", "Export all", "Copy as PGN");
  await visitor.keep("web-view-export");
  const copied = await until("the text", () => visitor.page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(copied.match(/^\[Variant "Janggi"\]$/gm).length, 2);
  await visitor.page.evaluate(() => (document.execCommand = () => false));
  await visitor.choose(/^Cop(y as PGN|ied)$/);
  assert.equal(await visitor.page.getByRole("textbox", { name: "Text to copy" }).inputValue(), copied);
  await visitor.choose("Close", "Share as PGN");
  assert.equal(await visitor.page.evaluate(() => window.shared), copied);
});

test("a browser that is too old says so, and downloads nothing", async (context) => {
  const refusesModule = () => (WebAssembly.Module = function () { throw new WebAssembly.CompileError(); });
  for (const script of [() => delete window.WebAssembly, () => delete window.TransformStream, refusesModule, undefined]) {
    const visitor = await Visitor.arrive(context, browser, { locale: "ko" });
    if (script) await visitor.page.addInitScript(script);
    // As in one that knows no modules, or cannot parse this one.
    else await visitor.page.route(url, (route) => route.fulfill({ contentType: "text/html", body: readFileSync(`${SITE}/index.html`, "utf8").replace('type="module"', 'type="unknown"') }));
    await visitor.go(url);
    await visitor.page.getByRole("alert").filter({ hasText: "이 브라우저에서는 실행할 수 없습니다" }).waitFor();
    assert.equal(await visitor.page.getByRole("progressbar").count(), 0);
    assert.ok(!visitor.requests.some((request) => request.url().endsWith(".wasm")));
    await visitor.page.close();
  }
});

test("the policy that lets Safari 15 run is narrowed wherever it can be", async (context) => {
  for (const [script, forbidden] of [[undefined, ["connect-src", "script-src"]], [asSafari15, ["connect-src"]]]) {
    // The socket's address is the test's own server, under another name.
    const visitor = await atCover(context, { expectedErrors: /Content Security Policy/ }, script);
    await visitor.page.waitForFunction(() => window.janggiPage);
    const violated = await visitor.page.evaluate(() => new Promise((done) => {
      const seen = [];
      addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
        seen.push(effectiveDirective);
        if (effectiveDirective === "connect-src") done(seen.sort());
      });
      setTimeout("window.hasEvaluated = true");
      new WebSocket(`ws://localhost:${location.port}/`);
    }));
    assert.deepEqual(violated, forbidden);
  }
});

test("a note has its keyboard within the tap and takes a paste, and Safari's confirming Enter submits nothing", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { ...PHONE, userAgent: IPHONE_SAFARI, permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = visitor;
  await visitor.open(`${url}#game=AQEAABoNEROs_lg`);
  await page.evaluate(() => addEventListener("click", () => (window.focusedInTap = document.activeElement.localName)));
  await visitor.choose("Annotate", "Note");
  assert.equal(await page.evaluate(() => window.focusedInTap), "textarea");
  await page.locator("#controls textarea:focus").waitFor();
  await page.evaluate(() => navigator.clipboard.writeText("1. a4a5 is better"));
  await visitor.press("Control+v");
  await visitor.choose("Done");
  await visitor.button("1. a4a5 is better").waitFor();

  await visitor.find("Type a move");
  const field = page.getByRole("textbox");
  await field.fill("a4a5");
  const enter = (keyCode) => field.evaluate((view, keyCode) => view.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode, bubbles: true })), keyCode);
  await enter(229);
  await visitor.frames();
  await visitor.frames();
  assert.equal(await field.count(), 1);
  await enter(13);
  await visitor.sees("cho", "a5");
});
