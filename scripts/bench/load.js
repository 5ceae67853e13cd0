// Prints the time from navigation to a playable game in headless Chromium, cold and cached.
// Usage: node scripts/bench/load.js URL
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

const RUNS = 3;
const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });

/** @param {import("playwright-core").Page} page */
async function timeToPlayable(page) {
  const started = performance.now();
  await page.goto(process.argv[2], { waitUntil: "commit" });
  await page.getByRole("button", { name: "On one device" }).waitFor();
  await page.getByRole("progressbar").waitFor({ state: "hidden" });
  return Math.round(performance.now() - started);
}

for (const megabits of [Infinity, 10]) {
  for (let run = 0; run < RUNS; run++) {
    const profile = await browser.newContext({ viewport: { width: 390, height: 844 }, locale: "en" });
    const page = await profile.newPage();
    if (megabits < Infinity) {
      const conditions = { offline: false, latency: 50, downloadThroughput: megabits * 125_000, uploadThroughput: -1 };
      await (await profile.newCDPSession(page)).send("Network.emulateNetworkConditions", conditions);
    }
    const cold = await timeToPlayable(page);
    while (!(await page.evaluate("!!navigator.serviceWorker.controller"))) await page.waitForTimeout(100);
    console.log(`${megabits} Mbit/s: cold ${cold} ms, cached ${await timeToPlayable(page)} ms`);
    await profile.close();
  }
}
await browser.close();
