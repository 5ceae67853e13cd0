import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, Visitor, launchBrowser } from "./support/browser.js";
import { MATE, SITE, until } from "./support/common.js";
import { startServer } from "./support/server.js";
import { pointOn } from "./support/sight.js";

const browser = await launchBrowser();
after(() => browser.close());
const { url } = await startServer({ after }, ["--web", SITE]);

async function playToMate(visitor, move) {
  for (const [index, points] of MATE.entries()) {
    await move(points, index);
    await visitor.hears(points.join(" to "));
  }
  await visitor.hears("Checkmate");
  await visitor.titled("Cho wins");
  await visitor.sees("cho", "d10");
}

test("a game by mouse, announced in words, that draws nothing at rest", async (context) => {
  const visitor = await Visitor.arrive(context, browser);
  await visitor.page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (callback) => (window.framesAsked++, request(callback));
  });
  await visitor.open(url);
  await visitor.startGame();
  await playToMate(visitor, (points, index) => visitor.move(points, { drag: index % 2 === 0 }));
  assert.deepEqual((await visitor.announced()).slice(-3, -1), ["Cho chariot d2 to d10, takes Han guard", "Cho wins"]);
  const frames = () => visitor.page.evaluate(() => window.framesAsked);
  await until("three seconds without a frame", async () => {
    const before = await frames();
    await visitor.page.waitForTimeout(3000);
    return before > 0 && (await frames()) === before;
  }, 30);
  for (const [width, height] of [[1920, 1080], [320, 568]]) {
    await visitor.page.setViewportSize({ width, height });
    await visitor.sees("cho", "d10");
    await visitor.keep(`web-${width}x${height}`);
  }
});

test("a game by touch, through a second finger, a cancelled touch and rotation", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { ...PHONE, deviceScaleFactor: 2 });
  await visitor.open(url);
  await visitor.startGame();
  const board = await visitor.board();
  const finger = (id, name) => ({ id, ...pointOn(board, name) });
  await visitor.fingers("touchStart", finger(1, "c4"));
  await visitor.fingers("touchStart", finger(1, "c4"), finger(2, "g4"));
  await visitor.fingers("touchMove", finger(1, "c5"), finger(2, "i9"));
  await visitor.fingers("touchCancel");
  await visitor.sees("cho", "c4");
  await playToMate(visitor, async (points, index) => {
    if (index === 3) {
      await visitor.keep("web-390x844");
      await visitor.page.setViewportSize({ width: 844, height: 390 });
      await visitor.sees("cho", "d2");
    }
    await visitor.move(points, { drag: index % 2 === 1 });
  });
  await visitor.keep("web-844x390");
  const view = await visitor.page.evaluate(() => [visualViewport.scale, scrollX, scrollY, String(getSelection())]);
  assert.deepEqual(view, [1, 0, 0, ""]);
});

test("a game by keyboard, where shortcuts stay the browser's and Tab can leave", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { viewport: { width: 640, height: 480 } });
  await visitor.open(url);
  await visitor.press("Enter", "Space", "Enter");
  let cursor = [4, 2];
  await playToMate(visitor, async (points) => {
    for (const name of points) {
      const next = [name.charCodeAt(0) - 97, Number(name.slice(1))];
      const steps = (axis, less, more) => Array(Math.abs(next[axis] - cursor[axis])).fill(next[axis] < cursor[axis] ? less : more);
      await visitor.press(...steps(0, "ArrowLeft", "ArrowRight"), ...steps(1, "ArrowDown", "ArrowUp"), "Enter");
      cursor = next;
    }
  });

  await visitor.page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => setTimeout(() => event.defaultPrevented && window.taken.push(event.key)), true);
    document.body.append(Object.assign(document.createElement("button"), { textContent: "Beyond" }));
  });
  await visitor.press("Control+f", "F6", "Control+ArrowLeft", "ArrowUp");
  assert.deepEqual(await visitor.page.evaluate(() => window.taken), ["ArrowUp"]);
  let tabs = 0;
  for (; tabs < 20 && (await visitor.page.evaluate(() => document.activeElement.textContent)) !== "Beyond"; tabs++) await visitor.press("Tab");
  assert.ok(tabs > 1 && tabs < 20, `${tabs} presses of Tab`);
});

test("the canvas has a pixel for each of the screen's, up to what a phone can take", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 3.5 });
  await visitor.open(url);
  const size = () => visitor.page.getByRole("img").evaluate(({ width, height }) => [width, height]);
  assert.deepEqual(await size(), [1120, 1988]);
  await visitor.startGame();
  await visitor.keep("web-ratio-3.5");
  await visitor.page.setViewportSize({ width: 320, height: 1280 });
  await until("a capped canvas", async () => String(await size()) === "1024,4096");
  await visitor.move(["a4", "a5"]);
  await visitor.hears("a4 to a5");
});

test("the game keeps inside the safe area, and sound starts with the first touch", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { ...PHONE, viewport: { width: 844, height: 390 } });
  const devtools = await visitor.profile.newCDPSession(visitor.page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 59, right: 59, bottom: 21 } });
  await visitor.page.addInitScript(() => {
    // Automation counts as a gesture, so hold the context back as a phone does.
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.audio = this;
        this.suspend();
      }

      resume() {
        return window.event?.type.match(/touch|pointer/) ? super.resume() : Promise.resolve();
      }
    };
  });
  await visitor.open(url);
  const state = () => visitor.page.evaluate(() => window.audio.state);
  assert.equal(await state(), "suspended");
  await visitor.startGame();
  await until("sound", async () => (await state()) === "running");
  const board = await visitor.board();
  assert.ok(board.left >= 59 && board.top + board.height <= 390 - 21, JSON.stringify(board));
  await visitor.move(["a4", "a5"]);
  await visitor.hears("a4 to a5");
});

for (const [locale, title, move] of [
  ["ko-KR", "장기", "초(楚) 졸 71→61"],
  ["ja", "チャンギ", "楚の卒、a4からa5"],
  ["zh-TW", "朝鲜象棋", "楚方卒从a4到a5"],
]) {
  test(`a browser set to ${locale} gets that language and no other's fonts`, async (context) => {
    const visitor = await Visitor.arrive(context, browser, { locale, serviceWorkers: "block" });
    await visitor.open(url);
    assert.equal(await visitor.title(), title);
    assert.equal(await visitor.page.locator("html").getAttribute("lang"), locale.slice(0, 2));
    await visitor.press("Enter", "Enter", "Enter");
    await visitor.move(["a4", "a5"]);
    await visitor.hears(move);
    await visitor.keep(`web-${locale}`);
    const fonts = visitor.requests.flatMap((request) => request.url().match(/(\w+)-\w+\.\w+\.ttf$/)?.[1] ?? []);
    assert.deepEqual([...new Set(fonts)], [locale.slice(0, 2)]);
  });
}
