import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, Visitor, launchBrowser } from "./support/browser.js";
import { SITE, until } from "./support/common.js";
import { startServer } from "./support/server.js";

const browser = await launchBrowser();
after(() => browser.close());
const { url } = await startServer({ after }, ["--web", SITE]);

/** Opens the day's puzzle once it has been fetched, and gives its board and its task. */
async function todaysPuzzle(visitor) {
  await visitor.button(/^Today’s puzzle/).waitFor();
  await visitor.choose(/^Today’s puzzle/);
  await visitor.shows("You play");
  return visitor.page.locator("#controls").textContent();
}

test("the day's puzzle is the same in Seoul and Honolulu, and the puzzles work offline", async (context) => {
  const server = await startServer(context, ["--web", SITE]);
  const [seoul, honolulu] = await Promise.all(["Asia/Seoul", "Pacific/Honolulu"].map((timezoneId) => Visitor.arrive(context, browser, { ...PHONE, timezoneId })));
  await honolulu.open(url);
  const theirs = await todaysPuzzle(honolulu);
  await honolulu.page.close();
  await seoul.open(server.url);
  await until("the service worker", () => seoul.page.evaluate(() => !!navigator.serviceWorker.controller));
  await server.stop();
  await seoul.reload();
  assert.equal(await todaysPuzzle(seoul), theirs);
  await seoul.choose("Hint");
  await seoul.shows(" · It ");
  await seoul.keep("web-todays-puzzle");
});

test("the game starts without the puzzles, and fetches them when asked again", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { ...PHONE, serviceWorkers: "block", expectedErrors: /ERR_FAILED/ });
  const failed = visitor.page.waitForEvent("requestfailed");
  await visitor.page.route("**/puzzles.*.tsv", (route) => route.abort());
  await visitor.open(url);
  await failed;
  await visitor.choose("Learn");
  assert.equal(await visitor.button(/^Forks/).count(), 0);
  await visitor.page.unroute("**/puzzles.*.tsv");
  await visitor.choose(/^Today’s puzzle/);
  await visitor.button(/^Forks/).waitFor();
});

test("a mistake from a game that was never reviewed comes back, and is refuted on the board after a reload too", async (context) => {
  const visitor = await Visitor.arrive(context, browser, PHONE);
  await visitor.open(url);
  await visitor.choose("On one device", "Next", "Start");
  for (const move of ["a4 b4", "c7 c6", "a1 a6", "a7 a6"]) await visitor.move(move.split(" "));
  await visitor.page.goBack();
  await visitor.choose("Learn");
  await visitor.button(/^Second chances/).waitFor();
  await visitor.choose(/^Second chances/);
  await visitor.move(["a1", "a6"]);
  await visitor.hears("This loses the chariot on a6");
  await visitor.reload();
  await visitor.shows("This loses the chariot on a6");
  await visitor.sees("han", "a6");
  await visitor.choose("Try again");
  await visitor.sees("cho", "a1");
});
