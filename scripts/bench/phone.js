// What the page's benchmarks share: a phone in headless Chromium, and the time its main thread takes.
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";

/** @typedef {{ page: import("playwright-core").Page, devtools: import("playwright-core").CDPSession }} Phone */
/** @typedef {{ name: string, ph: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number }} TraceEvent */

const MILLISECONDS = { poll: 50, patience: 120_000 };
const SCRIPT_EVENTS = ["FunctionCall", "RunMicrotasks", "EvaluateScript", "v8.evaluateModule"];

export function options() {
  const { values, positionals } = parseArgs({ options: { runs: { type: "string", default: "5" } }, allowPositionals: true });
  return { runs: Number(values.runs), urls: positionals };
}

/** @param {number[]} values */
export const median = (values) => Math.round([...values].sort((a, b) => a - b)[values.length >> 1]);

export function launch() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {number} ratio
 * @param {string} locale
 * @returns {Promise<Phone>}
 */
export async function openPhone(browser, ratio, locale) {
  const profile = await browser.newContext({ viewport: { width: 390, height: 844 }, deviceScaleFactor: ratio, hasTouch: true, isMobile: true, locale });
  profile.setDefaultTimeout(MILLISECONDS.patience);
  const page = await profile.newPage();
  return { page, devtools: await profile.newCDPSession(page) };
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} url
 */
export async function playable(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => globalThis.document.getElementById("cover")?.hidden, null, { polling: MILLISECONDS.poll });
}

/** @param {import("playwright-core").Page} page */
export function keptOffline(page) {
  return page.waitForFunction(() => Boolean(globalThis.navigator.serviceWorker.controller), null, { polling: MILLISECONDS.poll });
}

/**
 * The time that spans cover, counting nested ones once.
 * @param {TraceEvent[]} events
 */
function covered(events) {
  let [total, end] = [0, 0];
  for (const { ts, dur = 0 } of events.sort((a, b) => a.ts - b.ts)) {
    total += Math.max(0, ts + dur - Math.max(ts, end));
    end = Math.max(end, ts + dur);
  }
  return total;
}

/**
 * Traces the page's main thread during an action. All times are by the clock, in milliseconds, so they
 * include waiting for the graphics process; only `busiest` is the processor's time, of one task.
 * @param {Phone} phone
 * @param {() => Promise<unknown>} action
 */
export async function measure({ page }, action) {
  const browser = /** @type {import("playwright-core").Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute", "v8"] });
  const started = performance.now();
  await action();
  const wall = performance.now() - started;
  /** @type {TraceEvent[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const frame = events.filter(({ name }) => name === "FireAnimationFrame").pop();
  if (!frame) throw new Error("The page drew no frame");
  const spans = events.filter(({ ph, pid, tid }) => ph === "X" && pid === frame.pid && tid === frame.tid);
  const tasks = spans.filter(({ name }) => name === "RunTask");
  return {
    wall,
    script: covered(spans.filter(({ name }) => SCRIPT_EVENTS.includes(name))) / 1000,
    longest: Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000,
    busiest: Math.max(...tasks.map(({ tdur = 0 }) => tdur)) / 1000,
  };
}
