import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { PHONE, Visitor, delayDatabase, launchBrowser } from "./support/browser.js";
import { SITE, until } from "./support/common.js";
import { startServer } from "./support/server.js";

const browser = await launchBrowser();
after(() => browser.close());
const { url } = await startServer({ after }, ["--web", SITE]);
const fetched = (visitor, name) => visitor.requests.some((request) => request.url().includes(`files/${name}.`));

test("a game survives a reload, is downloaded, and opens from its link elsewhere", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { permissions: ["clipboard-read", "clipboard-write"] });
  await visitor.open(url);
  await visitor.startGame();
  await visitor.move(["c1", "e4"]);
  await visitor.move(["b1", "c3"]);
  await visitor.hears("b1 to c3");
  await visitor.reload();
  await visitor.sees("cho", "c3");

  const download = visitor.page.waitForEvent("download");
  await visitor.choose("More", "Export", "Save as .gib");
  assert.match(new TextDecoder("euc-kr").decode(readFileSync(await (await download).path())), /\[초차림 "마상상마"\][^]*1\. 02.83/);
  await visitor.choose("More", "Export", "Copy link");
  const link = await visitor.page.evaluate(() => navigator.clipboard.readText());
  const friend = await Visitor.arrive(context, browser, PHONE);
  await friend.open(link);
  await friend.choose("To the end");
  await friend.hears("Cho horse b1 to c3");
});

test("a link stays in the address while a slow database is asked about it, and is the first thing shown", async (context) => {
  const visitor = await Visitor.arrive(context, browser, PHONE);
  await visitor.profile.addInitScript(delayDatabase, 1000);
  await visitor.profile.addInitScript(() => {
    window.fragments = new Set();
    new MutationObserver(() => window.fragments.add(location.hash)).observe(document, { childList: true, subtree: true });
  });
  const fragments = () => visitor.page.evaluate(() => [...window.fragments]);
  const mate = "#game=AQEAABoNEROs_lg";
  const puzzle = "#game=AgEtwUEKgCAQBVBbeguhAwwfc9FSXQYS3kCHIBAkbNHxK8H3xOtazQkl10YmaQIbBl0Yaf3vGAneeJCO20IIzsK6ENUzSTlD8XlwuUX3AX1v2Q";
  await visitor.open(url + mate);
  assert.deepEqual(await fragments(), [mate]);
  assert.equal(await visitor.button("Next move").count(), 1);
  await visitor.go(url + puzzle);
  await visitor.shows("Every move must give check.");
  assert.deepEqual(await fragments(), [mate, puzzle]);
});

test("an uploaded file is listed and searched, and only then is the large font fetched", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { ...PHONE, serviceWorkers: "block" });
  await visitor.open(url);
  const chooser = visitor.page.waitForEvent("filechooser");
  await visitor.choose("My games", "Open a record");
  assert.ok(!fetched(visitor, "records"));
  await visitor.choose("Choose a file");
  await (await chooser).setFiles("tests/fixtures/two-games.gib");
  await visitor.button(/^2\. /).waitFor();
  await until("the font, with no further tap", () => fetched(visitor, "records"));
  await visitor.page.getByRole("textbox", { name: "Search this file (2)" }).fill("金哲洙");
  await visitor.button(/^2\. /).waitFor({ state: "detached" });
  await visitor.choose(/^1\. /, "Next move");
  await visitor.titled("Review");
  await visitor.keep("web-record");
});

test("the engine is fetched when first needed, plays, hints, is cancelled and reviews", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { viewport: { width: 900, height: 700 }, serviceWorkers: "block" });
  await visitor.open(url);
  await visitor.choose("Play the computer", "Level 8", "Next", "Start");
  assert.ok(!fetched(visitor, "engine"));
  await visitor.move(["a4", "a5"]);
  await visitor.titled("thinking");
  await visitor.choose("Take back", "Hint");
  await visitor.hears("Cho ", 1);
  await visitor.move(["a4", "b4"]);
  // The hint may have said the same, so the words alone do not show that the move was made.
  await visitor.sees("cho", "b4");
  await visitor.hears("a4 to b4", 4);
  await visitor.titled("Your move");
  await visitor.move(["a1", "a6"]);
  await visitor.hears("takes Cho chariot");
  await visitor.choose("Resign", "Cho resigns", "Review", "Previous move");
  await visitor.hears("Blunder");
  await visitor.button("Try again from here").waitFor();
  await visitor.keep("web-review");
});

test("an engine that cannot be fetched is reported once, and tried again until it can", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { serviceWorkers: "block", expectedErrors: /ERR_FAILED/ });
  await visitor.open(url);
  let refusals = 0;
  await visitor.profile.route(/engine\..*wasm/, (route) => route.abort().then(() => refusals++));
  await visitor.choose("Play the computer", "Play Han", "Next", "Start");
  await visitor.hears("could not be loaded");
  await visitor.choose("Close");
  await until("another try", () => refusals > 1);
  await visitor.frames();
  assert.equal(await visitor.page.getByRole("dialog").count(), 0);
  await visitor.profile.unrouteAll();
  await visitor.titled("Your move");
});
