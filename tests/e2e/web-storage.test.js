// Real browser storage: a killed browser, a reload at the worst moment, what 0.1.0 left, and a backup.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, Visitor, browserOnDisk, launchBrowser } from "./support/browser.js";
import { SITE, until } from "./support/common.js";
import { startServer } from "./support/server.js";

const browser = await launchBrowser();
after(() => browser.close());
const { url } = await startServer({ after }, ["--web", SITE]);

const DESK = { viewport: { width: 1100, height: 780 }, serviceWorkers: "block" };
const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
const oldKeys = (visitor) => visitor.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("janggi/")));

test("a move and a note that were on screen for a second survive a killed browser", async (context) => {
  const disk = browserOnDisk();
  const first = await Visitor.arrive(context, disk, DESK);
  await first.open(url);
  await first.startGame();
  await first.move(["a4", "a5"]);
  await first.hears("a4 to a5");
  await sleep(1000);
  await disk.kill();

  const second = await Visitor.arrive(context, disk, DESK);
  await second.open(url);
  await second.choose("My games", /^Unfinished · Moves: 1/, "Note");
  await second.page.getByRole("textbox").fill("Edge first");
  await second.frames();
  await sleep(1000);
  await disk.kill();

  const third = await Visitor.arrive(context, disk, DESK);
  await third.open(url);
  await third.choose("My games", /^Unfinished · Moves: 1/);
  await third.button("Edge first").waitFor();
});

test("a failed write interrupts no note, and what was never confirmed survives a reload", async (context) => {
  const visitor = await Visitor.arrive(context, browser, DESK);
  await visitor.open(`${url}#game=AQEAABoNEROs_lg`);
  await visitor.choose("Next move", "Note");
  await visitor.page.locator("#controls textarea:focus").waitFor();
  await visitor.fillStorage();
  await visitor.page.keyboard.type("Every ");
  await visitor.hears("Not saved");
  await visitor.page.keyboard.type("word");
  await visitor.choose("Done");
  await visitor.button("Not saved").waitFor();
  await visitor.reload();
  await visitor.button("Every word").waitFor();
  await until("the journal to be cleared", async () => (await oldKeys(visitor)).length === 0);
  assert.equal(await visitor.button("Not saved").count(), 0);
});

test("what 0.1.0 stored is migrated, what its tab writes later is merged, and a backup carries all of it", async (context) => {
  const old = await Visitor.arrive(context, browser, DESK);
  await old.page.route(`${url}old`, (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await old.go(`${url}old`);
  const texts = {
    "game-01798188000-0000002a.json": fixture("game-v1.json"),
    "study-0000000000000001.json": fixture("study-v1.json"),
    "latest.json": fixture("latest-v1.json"),
    "progress.json": fixture("progress-v1.json"),
    "settings.json": fixture("settings-v1.json").replace('"ja"', '"en"'),
    "room-12345678-host.json": fixture("room-v1.json").replace("1798188060", Math.floor(Date.now() / 1000)),
  };
  const write = (texts) => old.page.evaluate((texts) => Object.entries(texts).forEach(([name, text]) => localStorage.setItem(`janggi/${name}`, text)), texts);
  await write(texts);
  await old.page.evaluate((bytes) => new Promise((done) => {
    const request = indexedDB.open("janggi", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("library").put(new Uint8Array(bytes), "0000000000000001-00000-00000000.games");
    request.onsuccess = done;
  }), [...readFileSync("tests/fixtures/volume-v1.games")]);

  const showsAll = async (visitor, moves) => {
    for (const name of [/^Kim – 이몽룡/, /^Cho – Han/, new RegExp(`^Unfinished · Moves: ${moves}`)]) await visitor.button(name).waitFor();
    await visitor.choose("Back");
    for (const name of ["Continue", "Sound off", /1234 5678/]) await visitor.button(name).waitFor();
    await visitor.choose("Learn");
    await visitor.button(/^Tutorial.*\b2\b/s).waitFor();
    await visitor.choose("Back", "My games");
  };
  const visitor = await old.newTab();
  await visitor.open(url);
  await visitor.choose("My games");
  await showsAll(visitor, 2);
  await until("the old copy to go", async () => (await oldKeys(old)).length === 0);
  await write({ "game-01798188000-0000002a.json": fixture("game-v1.json").replace("i7h7", "i7h7 c4c5 c7c6").replace("8060", "8099") });
  await visitor.button(/^Unfinished · Moves: 4/).waitFor();
  assert.equal(await visitor.button(/^Unfinished/).count(), 1);

  const download = visitor.page.waitForEvent("download");
  await visitor.choose("Back up");
  await visitor.hears("Keep it private");
  const backup = await (await download).path();
  const other = await Visitor.arrive(context, browser, { ...PHONE, serviceWorkers: "block" });
  await other.open(url);
  await other.choose("My games");
  for (let round = 0; round < 2; round++) {
    const chooser = other.page.waitForEvent("filechooser");
    await other.choose("Restore");
    await (await chooser).setFiles(backup);
    await other.shows("games: 2, files: 1, online seats: 1");
    await other.choose("Close");
  }
  await other.reload();
  await showsAll(other, 4);
  await other.button(/^Kim/).waitFor();
  assert.equal(await other.button(/Moves: /).count(), 3);
});
