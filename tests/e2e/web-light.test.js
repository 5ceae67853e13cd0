// What the page leaves out of its start, and borrows from the browser, still works.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { PHONE, Visitor, launchBrowser } from "./support/browser.js";
import { SITE, program, scratchFolder, until } from "./support/common.js";
import { startServer } from "./support/server.js";

const browser = await launchBrowser();
after(() => browser.close());
const { url } = await startServer({ after }, ["--web", SITE]);

test("the canvas is sized once; sounds come after the start, and again if that failed", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { ...PHONE, serviceWorkers: "block", expectedErrors: /ERR_FAILED/ });
  await visitor.page.addInitScript(() => {
    Object.assign(window, { widths: new Set(), soundsWhileCovered: 0, loudest: 0 });
    const { get, set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, "width");
    Object.defineProperty(HTMLCanvasElement.prototype, "width", { get, set(width) { window.widths.add(width); set.call(this, width); } });
    const request = fetch;
    window.fetch = (address, options) => {
      if (String(address).endsWith(".wav") && !document.getElementById("cover").hidden) window.soundsWhileCovered++;
      return request(address, options);
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...options) {
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      return start.apply(this, options);
    };
  });
  await visitor.page.route("**/move.*.wav", (route) => route.abort(), { times: 1 });
  await visitor.open(url);
  await visitor.startGame();
  assert.deepEqual(await visitor.page.evaluate(() => [[...window.widths], window.soundsWhileCovered, window.loudest]), [[390], 0, 0]);

  const arrived = visitor.page.waitForResponse(/move\.\w+\.wav/);
  await visitor.move(["a4", "a5"]);
  await (await arrived).finished();
  await visitor.move(["a7", "a6"]);
  await until("a move to be heard", () => visitor.page.evaluate(() => window.loudest > 0.01));
});

test("no script runs at rest after a sound, and a later sound plays without a tap", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { ...PHONE, serviceWorkers: "block" });
  await visitor.page.addInitScript(() => {
    window.loudBuffers = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...options) {
      window.audio = this.context;
      const isLoud = this.buffer.getChannelData(0).some((sample) => sample > 0.01);
      if (isLoud) this.addEventListener("ended", () => window.loudBuffers++);
      return start.apply(this, options);
    };
  });
  const heard = () => visitor.page.evaluate(() => window.loudBuffers);
  const asleep = () => until("the speaker to sleep", () => visitor.page.evaluate(() => window.audio.state === "suspended"));
  await visitor.open(url);
  await visitor.startGame();
  await visitor.move(["a4", "a5"]);
  await visitor.hears("a4 to a5");
  await until("the move to be heard", heard);
  await asleep();

  await browser.startTracing(visitor.page, { categories: ["devtools.timeline"] });
  await visitor.page.waitForTimeout(2000);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const calls = traceEvents.filter(({ name }) => ["FunctionCall", "TimerFire", "FireAnimationFrame"].includes(name));
  assert.deepEqual(calls.map(({ name, args }) => [name, args.data]), []);

  // As with a friend's move, no touch or key comes before this one.
  const before = await heard();
  for (const point of [/^a7/, /^a6/]) await visitor.page.getByRole("gridcell", { name: point }).dispatchEvent("click");
  await visitor.hears("a7 to a6");
  await until("the next move to be heard", async () => (await heard()) > before);
  await asleep();
});

test("every hangul goes through the browser's CP949 as it does through the desktop's", async (context) => {
  const hangul = String.fromCharCode(...Array.from({ length: 11172 }, (_, index) => 0xac00 + index)) + "楚漢※①";
  const moves = ["a4-a5", "a7-a6", "c4-c5", "c7-c6", "e4-e5", "e7-e6", "g4-g5", "g7-g6"];
  const share = Math.ceil(hangul.length / moves.length);
  const game = moves.map((move, index) => `${move} {${hangul.slice(index * share, (index + 1) * share)}}`).join("\n");
  const [pgn, gib] = ["all.pgn", "all.gib"].map((name) => join(scratchFolder(), name));
  writeFileSync(pgn, `[Variant "janggi"]\n[FEN "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w"]\n\n${game} *\n`);
  const original = execFileSync(program("janggi-cli"), ["convert", pgn, "--to", "gib"]);
  assert.ok(original.length > 2 * hangul.length);
  writeFileSync(gib, original);

  const visitor = await Visitor.arrive(context, browser, { serviceWorkers: "block" });
  await visitor.open(url);
  const chooser = visitor.page.waitForEvent("filechooser");
  await visitor.choose("My games", "Open a record", "Choose a file");
  await (await chooser).setFiles(gib);
  await visitor.titled("Review");
  const download = visitor.page.waitForEvent("download");
  await visitor.find("Export");
  await visitor.choose("Save as .gib");
  assert.ok(readFileSync(await (await download).path()).equals(original));
});
