import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { PHONE, Visitor, launchBrowser } from "./support/browser.js";
import { SITE, scratchFolder, until } from "./support/common.js";
import { startServer } from "./support/server.js";

const browser = await launchBrowser();
after(() => browser.close());
const { url } = await startServer({ after }, ["--web", SITE]);

const NOTE = "<script>alert(1)</script> & <b>where</b> to?";
const STUDY = `[Event "Lesson <i>1</i>"]\n{${NOTE} [%cal Gh1h6]} 1. a1a2 {a} f10f9 {b} 2. a2d2 {c} e9f10 {d} 3. d2d10 {e} (3. d2d9 {f}) *`;

async function studying(context, options) {
  const visitor = await Visitor.arrive(context, browser, options);
  await options.prepare?.(visitor.profile);
  await visitor.open(url);
  await visitor.page.locator("#chooser").setInputFiles({ name: "lesson.pgn", mimeType: "text/plain", buffer: Buffer.from(STUDY) });
  await visitor.button("Next move").waitFor();
  return visitor;
}

async function make(visitor, ...names) {
  await visitor.find("Export");
  await visitor.choose(...names);
  await visitor.shows("The file is ready.");
}

async function save(visitor, ending) {
  const download = visitor.page.waitForEvent("download");
  await visitor.choose("Save");
  await visitor.shows("The download has started.");
  assert.ok((await download).suggestedFilename().endsWith(ending));
  return readFileSync(await (await download).path());
}

/** Has the browser itself decode a picture, and gives its pixels at this size. */
async function drawn(bytes, type, [width, height]) {
  const page = await browser.newPage();
  await page.setContent(`<img src="data:${type};base64,${bytes.toString("base64")}"><canvas width="${width}" height="${height}"></canvas>`);
  // A screenshot of a page that has not had its first frame can fail.
  const address = await page.evaluate(async () => {
    const [image, canvas] = document.body.children;
    await image.decode();
    const context = canvas.getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL();
  });
  const pixels = PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
  await page.close();
  return pixels;
}

/** The share of pixels that differ by more than the wood's grain does. */
function difference(one, other) {
  let count = 0;
  for (let index = 0; index < one.data.length; index += 4) count += [0, 1, 2].some((it) => Math.abs(one.data[index + it] - other.data[index + it]) > 60);
  return (4 * count) / one.data.length;
}

test("a picture is copied and saved, and its SVG looks like its PNG", async (context) => {
  const visitor = await studying(context, { permissions: ["clipboard-read", "clipboard-write"], serviceWorkers: "block" });
  assert.ok(!visitor.requests.some((request) => request.url().includes("files/pictures.")));
  await make(visitor, "Picture");
  await visitor.keep("web-picture");
  const png = await save(visitor, ".png");
  await visitor.choose("Copy");
  await visitor.shows("Copied");
  const copied = await visitor.page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return [...new Uint8Array(await (await item.getType("image/png")).arrayBuffer())];
  });
  const saved = PNG.sync.read(png);
  assert.ok(PNG.sync.read(Buffer.from(copied)).data.equals(saved.data));
  const [red, green] = saved.data.subarray(4 * (700 * 1200 + 1000));
  assert.ok(red < 60 && green > 120, "the arrow");

  await visitor.choose("SVG");
  await visitor.shows("The file is ready.");
  const svg = await save(visitor, ".svg");
  const differing = difference(await drawn(svg, "image/svg+xml", [1200, 1240]), saved);
  assert.ok(differing < 0.02, String(differing));
  await visitor.choose("Copy");
  await visitor.shows("Copied");
  assert.equal(await visitor.page.evaluate(() => navigator.clipboard.readText()), svg.toString());
});

test("offline, an animation and a sheet are saved, and the sheet prints six to a page", async (context) => {
  const visitor = await studying(context, PHONE);
  await until("the service worker", () => visitor.page.evaluate(() => !!navigator.serviceWorker.controller));
  await visitor.profile.setOffline(true);
  await make(visitor, "Animation");
  await visitor.keep("web-animation");
  const gif = [...(await save(visitor, ".gif"))];
  const frames = await visitor.page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    (await decoder.decode({ frameIndex: 5 })).image.close();
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    return [frameCount, repetitionCount];
  }, gif);
  assert.deepEqual(frames, [6, Infinity]);

  await visitor.choose("Close");
  await visitor.find("Export");
  await visitor.choose("Sheet to print", "All positions");
  await visitor.keep("web-sheet-positions");
  await visitor.choose("Make the sheet (7)");
  await visitor.shows("The file is ready.");
  const path = join(scratchFolder(), "sheet.html");
  writeFileSync(path, await save(visitor, ".html"));
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path).href);
  assert.deepEqual([await page.title(), await page.locator("figure p").first().textContent()], ["Lesson <i>1</i>", NOTE]);
  for (const format of ["A4", "Letter"]) {
    assert.equal((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, 3, format);
  }
  await page.close();
});

test("the file is shared during the tap, and what is refused is told", async (context) => {
  const prepare = (profile) => profile.addInitScript(() => {
    const refusals = [undefined, "AbortError", "NotAllowedError"];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ type, size }] }) => {
      window.shared = { type, isWhole: size > 10_000, isInTap: window.event?.type === "click" };
      const refusal = refusals.shift();
      if (refusal) throw new DOMException("", refusal);
    };
    navigator.clipboard.write = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  const visitor = await studying(context, { ...PHONE, prepare, serviceWorkers: "block", expectedErrors: /ERR_FAILED/ });
  await visitor.profile.route(/pictures\..*wasm/, (route) => route.abort());
  await visitor.find("Export");
  await visitor.choose("Picture");
  await visitor.shows("could not be made");
  await visitor.profile.unrouteAll();
  await visitor.choose("Close");
  await make(visitor, "Picture");
  await visitor.keep("web-picture-phone");
  await visitor.choose("Share");
  assert.deepEqual(await visitor.page.evaluate(() => window.shared), { type: "image/png", isWhole: true, isInTap: true });
  await visitor.choose("Share");
  await visitor.shows("The file is ready.");
  await visitor.choose("Share");
  await visitor.shows("It could not be shared.");
  await visitor.choose("Copy");
  await visitor.shows("It could not be copied.");
});
