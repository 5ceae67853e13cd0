import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { PHONE, Visitor, launchBrowser } from "./support/browser.js";
import { SITE, until } from "./support/common.js";
import { startServer } from "./support/server.js";

const browser = await launchBrowser();
after(() => browser.close());
const { url } = await startServer({ after }, ["--web", SITE]);

const LEFT_ELEPHANTS = "rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w";
const GWIMA = `[White "Kim"]\n[Black "Lee"]\n[FEN "${LEFT_ELEPHANTS}"]\n\n1. c1d3 g10f8 1-0\n`;
const DESK = { viewport: { width: 1100, height: 780 } };

const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const FILES = [file("club.pgn", GWIMA), file("old.gib", readFileSync("tests/fixtures/two-games.gib"))];
const listed = (visitor, count) => until(`${count} games`, async () => (await visitor.button(/ – /).count()) === count);

async function openFiles(visitor, files) {
  const chooser = visitor.page.waitForEvent("filechooser");
  await visitor.choose("My games", "Open a record", "Choose a file");
  await (await chooser).setFiles(files);
}

test("files are kept across a reload that does not read them, searched, and shared with another tab", async (context) => {
  const visitor = await Visitor.arrive(context, browser, PHONE);
  await visitor.profile.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      window.hasReadVolume ||= key.endsWith(".games");
      return get.call(this, key);
    };
  });
  await visitor.open(url);
  await openFiles(visitor, FILES);
  await visitor.hears("Added to My games: 3");
  await visitor.choose("Back", "Back");
  await visitor.reload();
  assert.equal(await visitor.page.evaluate(() => window.hasReadVolume), false);
  await visitor.choose("My games");
  await listed(visitor, 3);
  await visitor.keep("web-my-games");
  await visitor.page.getByRole("textbox").fill("귀마 kim");
  await listed(visitor, 1);
  await visitor.button(/^Kim – Lee/).waitFor();

  const other = await visitor.newTab();
  await other.open(url);
  await other.choose("My games", /^old\.gib/, "Remove file", "Delete");
  await listed(other, 1);
  await visitor.page.bringToFront();
  await visitor.page.getByRole("textbox").fill("");
  await visitor.hears("My games", 1);
  await listed(visitor, 1);
});

test("a study outlasts a reload, and opens in another browser from its link and from Export all", async (context) => {
  const teacher = await Visitor.arrive(context, browser, { ...DESK, permissions: ["clipboard-read", "clipboard-write"] });
  await teacher.open(url);
  await openFiles(teacher, [FILES[0]]);
  await teacher.titled("Review");
  await teacher.shows("accuracy");
  await teacher.move(["a4", "b4"]);
  await teacher.shows("Changed");
  await teacher.choose("Note");
  await teacher.page.getByRole("textbox").fill("Open the chariot’s file: 차길");
  await teacher.frames();
  await teacher.reload();
  await teacher.sees("cho", "b4");
  await teacher.button(/file: 차길/).waitFor();
  await teacher.choose("Export", "Copy link");
  const link = await teacher.page.evaluate(() => navigator.clipboard.readText());
  const download = teacher.page.waitForEvent("download");
  await teacher.choose("Close", "To the record", "Back", "Export all");
  const exported = await (await download).path();

  const byLink = await Visitor.arrive(context, browser, PHONE);
  await byLink.open(link);
  await byLink.button(/file: 차길/).waitFor();
  await byLink.sees("cho", "b4");
  const byFile = await Visitor.arrive(context, browser, DESK);
  await byFile.open(url);
  await openFiles(byFile, exported);
  await byFile.titled("Review");
  await byFile.move(["a4", "b4"]);
  await byFile.button(/file: 차길/).waitFor();
});

test("after one visit the explorer works offline, and without a service worker it can be tried again", async (context) => {
  for (const serviceWorkers of ["allow", "block"]) {
    const visitor = await Visitor.arrive(context, browser, { ...DESK, serviceWorkers, expectedErrors: /ERR_/ });
    await visitor.open(url);
    if (serviceWorkers === "allow") await until("the service worker", () => visitor.page.evaluate(() => !!navigator.serviceWorker.controller));
    await openFiles(visitor, [FILES[0]]);
    await visitor.shows("accuracy");
    await visitor.profile.setOffline(true);
    await (await visitor.profile.newCDPSession(visitor.page)).send("Network.clearBrowserCache");
    await visitor.choose("Openings");
    if (serviceWorkers === "block") {
      await visitor.shows("could not be downloaded");
      await visitor.profile.setOffline(false);
      await visitor.choose("Try again");
    }
    await visitor.button(/Games: \d+\. Cho won/).first().waitFor();
    await visitor.keep("web-explorer");
    await visitor.page.close();
  }
});

test("with the quota used up, files are marked as not saved, and are saved when there is room", async (context) => {
  const visitor = await Visitor.arrive(context, browser, PHONE);
  const devtools = await visitor.profile.newCDPSession(visitor.page);
  const { origin } = new URL(url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await visitor.open(url);
  await openFiles(visitor, FILES);
  await visitor.button("Not saved").waitFor();
  await visitor.choose("Back");
  await listed(visitor, 3);
  await visitor.keep("web-not-saved-list");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await visitor.button("Not saved").waitFor({ state: "detached" });
  await visitor.reload();
  await listed(visitor, 3);
});
