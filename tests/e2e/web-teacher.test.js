// The computer as a teacher, with real Web Workers.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, Visitor, launchBrowser } from "./support/browser.js";
import { SITE, until } from "./support/common.js";
import { startServer } from "./support/server.js";

const browser = await launchBrowser();
after(() => browser.close());
const { url } = await startServer({ after }, ["--web", SITE]);
const fetched = (visitor, name) => visitor.requests.some((request) => request.url().includes(`files/${name}.`));

/** Cho leaves a chariot in front of a soldier, and resigns once the game is long enough for two workers to share. */
async function loseChariot(visitor) {
  await visitor.startGame();
  for (const move of ["a4 b4", "c7 c6", "a1 a6", "a7 a6", "h1 g3", "b10 c8", "h3 e3", "h10 g8"]) {
    await visitor.move(move.split(" "));
    await visitor.hears(move.replace(" ", " to "), 4);
  }
  await visitor.find("Resign");
  await visitor.choose("Cho resigns");
  await visitor.find("Review");
}

test("a review on two cores sums up, explains, shows the better line and sets a puzzle", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { ...PHONE, serviceWorkers: "block" });
  await visitor.profile.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
  await visitor.open(url);
  await loseChariot(visitor);
  await visitor.shows("The game turned on move 3");
  assert.equal(visitor.page.workers().length, 2);
  assert.ok(fetched(visitor, "engine") && !fetched(visitor, "plain-engine"));
  await visitor.keep("web-summary");
  await visitor.find("Next mistake");
  await visitor.hears("This loses the chariot on a6 to Han’s soldier.");
  await visitor.keep("web-mistake");
  await visitor.find("Better line");
  await visitor.shows("Move 5 of");
  await visitor.choose("To the record");
  await visitor.find("Learn from your mistakes");
  await visitor.move(["a1", "a7"]);
  await visitor.hears("Try another.");
  await visitor.sees("han", "a7");
  await visitor.keep("web-drill");
  await visitor.choose("Try again");
  await visitor.sees("cho", "a1");
  await visitor.page.goBack();
  await visitor.titled("Review");

  await visitor.choose("Analyse", "Engine");
  const depth = async () => Number((await visitor.page.locator("#controls").textContent()).match(/depth (\d+)/)?.[1]);
  await until("the workers to deepen their lines", async () => (await depth()) >= 12);
});

test("a browser without vector instructions gets an engine without them", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { serviceWorkers: "block" });
  await visitor.profile.addInitScript(() => (WebAssembly.validate = () => false));
  await visitor.open(url);
  await visitor.choose("Play the computer", "Level 1", "Play Han", "Next", "Start");
  await visitor.titled("Your move");
  assert.ok(fetched(visitor, "plain-engine") && !fetched(visitor, "engine"));
});
