// Times the start of each site on a 390×844 phone in headless Chromium, taking turns between them.
// Usage: node scripts/bench/load.js [--runs N] URL...
import { keptOffline, launch, measure, median, options, openPhone, playable } from "./phone.js";

const { runs, urls } = options();
const browser = await launch();
const CASES = [
  { ratio: 1, megabits: Infinity },
  { ratio: 3, megabits: Infinity },
  { ratio: 3, megabits: 10 },
];

/** @type {Record<string, { wall: number, script: number, longest: number }[]>} */
const results = {};

for (let run = 0; run < runs; run++) {
  for (const { ratio, megabits } of CASES) {
    for (const url of urls) {
      const phone = await openPhone(browser, ratio, "en");
      if (megabits < Infinity) {
        const conditions = { offline: false, latency: 50, downloadThroughput: megabits * 125_000, uploadThroughput: -1 };
        await phone.devtools.send("Network.emulateNetworkConditions", conditions);
      }
      for (const visit of megabits < Infinity ? ["cold"] : ["cold", "cached"]) {
        // So that the page that is left adds no tasks of its own.
        await phone.page.goto("about:blank");
        const result = await measure(phone, () => playable(phone.page, url));
        (results[`ratio ${ratio}, ${megabits < Infinity ? `${megabits} Mbit/s, ` : ""}${visit}: ${url}`] ??= []).push(result);
        if (megabits === Infinity) await keptOffline(phone.page);
      }
      await phone.page.context().close();
    }
  }
}
await browser.close();

console.log(`Medians of ${runs} runs, in milliseconds`);
console.table(
  Object.fromEntries(
    Object.keys(results).sort().map((name) => {
      const [playable, script, longest] = /** @type {const} */ (["wall", "script", "longest"]).map((key) => median(results[name].map((result) => result[key])));
      return [name, { playable, script, "longest task": longest }];
    }),
  ),
);
