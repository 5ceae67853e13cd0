// Prints the longest task that each tap, move and rotation causes on a 390×844 phone at ratio 3.
// Usage: node scripts/bench/taps.js [--runs N] URL...
import { keptOffline, launch, measure, median, options, openPhone, playable } from "./phone.js";

/** In milliseconds; longer than a double tap. */
const REST = 400;
/** Buttons by their English and Korean names, points, and turning the phone. The game ends in checkmate. */
const STEPS = [
  ["Learn", "배우기"],
  ["Back", "뒤로"],
  ["On one device", "한 기기로 두기|둘이서 두기"],
  ["Next", "다음"],
  ["Start", "대국 시작"],
  ..."a1 a2 f10 f9 rotate rotate a2 d2 e9 f10 d2 d10".split(" ").map((step) => [step, step]),
  ["Review", "복기"],
  ["Rules", "규칙"],
];

/**
 * Finds where to tap beforehand, since looking costs the page time too.
 * @param {import("playwright-core").Page} page
 * @param {string} step
 */
async function prepare(page, step) {
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  if (step === "rotate") return () => page.setViewportSize({ width: height, height: width });
  const cell = 9 * (10 - Number(step.slice(1))) + step.charCodeAt(0) - 97;
  const target = /^[a-i]\d+$/.test(step) ? page.getByRole("gridcell").nth(cell) : page.getByRole("button", { name: new RegExp(`^(${step})$`) });
  const box = await target.first().boundingBox();
  if (!box) throw new Error(`${step} is not on screen`);
  return () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
}

/**
 * Frames that are drawn in software hold later ones back, so this waits until several have passed.
 * @param {import("playwright-core").Page} page
 */
async function settle(page) {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 8; frame++) await new Promise(globalThis.requestAnimationFrame);
  });
  await page.waitForTimeout(REST);
}

const { runs, urls } = options();
const browser = await launch();
/** @type {Record<string, { longest: number, busiest: number }[]>[]} */
const results = STEPS.map(() => ({}));
for (let run = 0; run < runs; run++) {
  for (const [language, locale] of ["en", "ko"].entries()) {
    for (const url of urls) {
      const phone = await openPhone(browser, 3, locale);
      await playable(phone.page, url);
      await keptOffline(phone.page);
      await settle(phone.page);
      for (const [index, names] of STEPS.entries()) {
        const act = await prepare(phone.page, names[language]);
        const result = await measure(phone, () => act().then(() => settle(phone.page)));
        (results[index][`${locale} ${url}`] ??= []).push(result);
      }
      await phone.page.context().close();
    }
  }
}
await browser.close();

console.log(`Medians of ${runs} runs, in milliseconds by the clock (and of the processor)`);
console.table(
  results.map((columns, index) => {
    const cells = Object.entries(columns).map(([name, all]) => [name, `${median(all.map((it) => it.longest))} (${median(all.map((it) => it.busiest))})`]);
    return { step: STEPS[index][0], ...Object.fromEntries(cells) };
  }),
);
