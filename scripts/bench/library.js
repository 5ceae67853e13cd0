// Times the library on a 390×844 phone in headless Chromium. Run by scripts/bench/library.
// Usage: node scripts/bench/library.js [--runs N] URL FILE BACKUP
import { keptOffline, launch, measure, median, openPhone, options, playable } from "./phone.js";

/** In milliseconds; longer than a double tap. */
const REST = 450;
const QUERIES = ["you won", "김", "김철수", "귀마", "nobody", "전국 장기 대회 초 승 귀마 2001"];

const { runs, urls: [url, file, backup] } = options();
const browser = await launch();
const [empty, full] = [await openPhone(browser, 1, "en"), await openPhone(browser, 1, "en")];
const { page } = full;
/** @type {Record<string, { "by the clock": number, "longest task": number, "its processor time": number }>} */
const results = {};

/** @param {string | RegExp} name */
const button = (name) => page.getByRole("button", { name, exact: true }).first();

/** @param {string} text in a text or a button's label */
const shows = (text) => page.waitForFunction((text) => globalThis.document.getElementById("controls")?.innerHTML.includes(text), text, { polling: 20 });

const frames = () => page.evaluate(() => new Promise((done) => globalThis.requestAnimationFrame(() => globalThis.requestAnimationFrame(done))));

/**
 * Finds where to tap beforehand, since looking costs the page time too.
 * @param {string | RegExp} name
 */
async function aim(name) {
  await page.waitForTimeout(REST);
  const box = await button(name).boundingBox();
  if (!box) throw new Error(`${name} is not on screen`);
  return () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
}

/** @param {(string | RegExp)[]} names */
async function choose(...names) {
  for (const name of names) await (await aim(name))();
}

/**
 * @param {string} name
 * @param {() => Promise<unknown>} act
 * @param {string} [text] what the screen shows once it is done
 */
async function time(name, act, text = "") {
  const { wall, longest, busiest } = await measure(full, () => act().then(frames).then(() => shows(text)));
  results[name] = { "by the clock": Math.round(wall), "longest task": Math.round(longest), "its processor time": Math.round(busiest) };
}

for (const phone of [empty, full]) {
  await playable(phone.page, url);
  await keptOffline(phone.page);
}
await choose("My games");
await time("restore", () => page.locator("input[type=file]").setInputFiles(backup), "The backup was added");
await choose("Close", "Open a record");
await time("import", () => page.locator("input[type=file]").setInputFiles(file), "Added to My games");

/** @type {number[][]} */
const starts = [[], []];
for (let run = 0; run < runs; run++) {
  for (const [index, phone] of [empty, full].entries()) {
    for (const { page } of [empty, full]) await page.goto("about:blank");
    starts[index].push((await measure(phone, () => playable(phone.page, url))).wall);
  }
}

await time("first reading", await aim("My games"), "Moves: ");
await page.getByRole("textbox").focus();
for (const query of QUERIES) {
  await page.waitForTimeout(REST);
  await time(`search for ${query}`, () => page.getByRole("textbox").fill(query), "Games found");
}
await page.getByRole("textbox").fill("대회");
await choose(/ – /, "Analyse");
const openExplorer = await aim("Openings");
await time("explorer, the collection", openExplorer, "Cho won");
await time("explorer, My games", await aim("My games"), "Cho won");
for (let ply = 1; ply <= 3; ply++) await time(`explorer after move ${ply}`, await aim("Next move"), "Cho won");
await choose("More");
await time("search by position", await aim("Games with this position"), "1. ");
await browser.close();

console.log("In milliseconds");
console.table(results);
console.log(`Until playable, the medians of ${runs} runs: empty ${median(starts[0])}, full ${median(starts[1])}`);
