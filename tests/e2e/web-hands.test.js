// The page in unsteady hands: double taps, Back, stray pastes, other tabs and awkward browsers.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, Visitor, delayDatabase, launchBrowser } from "./support/browser.js";
import { SITE, until } from "./support/common.js";
import { startServer } from "./support/server.js";

// Under a name of its own the same server is a plain http site, with no `navigator.clipboard`.
const browser = await launchBrowser(["--host-resolver-rules=MAP janggi.test 127.0.0.1"]);
after(() => browser.close());
const { url } = await startServer({ after }, ["--web", SITE]);

const dialog = (visitor, name) => visitor.page.getByRole("dialog", { name });

async function onPhone(context, options = {}) {
  const visitor = await Visitor.arrive(context, browser, { ...PHONE, serviceWorkers: "block", ...options });
  await visitor.open(url);
  return visitor;
}

test("Resign tapped twice resigns for the side to move, and a double tap is one tap", async (context) => {
  const visitor = await onPhone(context);
  await visitor.choose("On one device");
  await visitor.doubleTap(await visitor.centre("Next"));
  assert.match(await visitor.title(), /Cho, choose/);
  await visitor.choose("Start");
  await visitor.move(["a4", "b4"]);
  await visitor.move(["a7", "b7"]);
  await visitor.hears("a7 to b7");
  const resign = await visitor.centre("Resign");
  await visitor.doubleTap(resign);
  assert.match(await visitor.title(), /Cho to move/);
  await visitor.button("Resign").waitFor();
  await visitor.choose("Resign");
  assert.deepEqual(await visitor.centre("Cho resigns"), resign);
  await visitor.choose("Cho resigns");
  await visitor.titled("Han wins");
});

test("a double tap does not reach a real button that appears under it", async (context) => {
  const sideways = { width: 844, height: 390 };
  const visitor = await onPhone(context, { viewport: sideways, permissions: ["clipboard-read", "clipboard-write"] });
  await visitor.startGame();
  await visitor.choose("More", "Export");
  const copyButtons = await Promise.all(["Copy link", "Copy FEN"].map((name) => visitor.button(name).boundingBox()));
  await visitor.choose("Close", "More");
  const { x, y, width, height } = await visitor.button("Export").boundingBox();
  const spots = Array.from({ length: height - 8 }, (_, down) => ({ x: x + width / 2, y: y + 4 + down }));
  const spot = spots.find((it) => copyButtons.some((box) => it.y > box.y + 4 && it.y < box.y + box.height - 4));
  assert.ok(spot, "no copy button comes to lie under Export");
  await visitor.page.evaluate(() => navigator.clipboard.writeText("as before"));
  await visitor.doubleTap(spot);
  await dialog(visitor, "Export").waitFor();
  assert.equal(await visitor.page.evaluate(() => navigator.clipboard.readText()), "as before");
});

test("Back closes the dialog, walks the screens, and leaves the site only from the first", async (context) => {
  const visitor = await onPhone(context);
  const { page } = visitor;
  await visitor.choose("Learn", /^Tutorial/, "Rules");
  for (const name of ["Hint", /^Tutorial/, "On one device"]) {
    await page.goBack();
    await visitor.button(name).waitFor();
  }
  // The game's own ways back, Forward and a reload leave no stale entries either.
  await visitor.choose("My games", "Back");
  await page.goForward();
  await until("the first entry", () => page.evaluate(() => history.state.depth === 0));
  await visitor.choose("On one device", "Next", "Start", "Rules");
  await visitor.reload();
  await until("the game's entry", () => page.evaluate(() => history.state.depth === 1));
  await page.goBack();
  await visitor.button("Continue").waitFor();
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("a reload that comes back with another entry's state stays on the site", async (context) => {
  const visitor = await onPhone(context);
  await visitor.choose("Learn");
  await until("the second entry", () => visitor.page.evaluate(() => history.state.depth === 1));
  await visitor.page.evaluate(() => history.replaceState({ depth: 2 }, ""));
  await visitor.reload();
  await visitor.choose("Back", "My games");
  await visitor.page.goBack();
  await visitor.button("On one device").waitFor();
});

test("a pasted date and a followed link ask before they replace a game", async (context) => {
  const visitor = await onPhone(context, { permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = visitor;
  await visitor.startGame();
  await visitor.move(["a4", "a5"]);
  await visitor.choose("More", "Export", "Copy link", "Close");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText("2026-12-25"));
  await visitor.press("Control+v");
  await dialog(visitor, "Join room 2026 1225?").waitFor();
  await visitor.choose("Cancel");
  await page.goto(link);
  await dialog(visitor, "Open this record?").waitFor();
  assert.match(await visitor.title(), /Han to move/);
  await visitor.choose("Open");
  await until("the link in the address", () => page.url() === link);
  await page.goBack();
  await visitor.titled("Han to move");
  await until("the plain address", () => page.url() === url);
});

test("a long record that is typed in keeps its lines and its end", async (context) => {
  const visitor = await onPhone(context);
  const moves = Array.from({ length: 97 }, (_, index) => `${index + 1}. 한수쉼`);
  moves.splice(0, 2, "1. 79졸78", "2. 41병42");
  await visitor.choose("My games", "Open a record");
  await visitor.page.getByRole("textbox", { name: "Or paste here" }).fill(`[초차림 "마상상마"]\n[한차림 "마상상마"]\n${moves.join("\n")}`);
  await visitor.choose("Open");
  await visitor.hears("Move 0 of 97");
});

test("over plain http the link and the FEN are copied, or else shown to copy by hand", async (context) => {
  const visitor = await Visitor.arrive(context, browser, PHONE);
  await visitor.open(url.replace("127.0.0.1", "janggi.test"));
  assert.equal(await visitor.page.evaluate(() => navigator.clipboard), undefined);
  await visitor.page.evaluate(() => addEventListener("copy", () => (window.copied = String(getSelection()))));
  await visitor.startGame();
  await visitor.choose("More", "Export");
  for (const [name, text] of [["Copy link", /#game=/], ["Copy FEN", /^rnba1abnr.* w - - 0 1$/]]) {
    await visitor.choose(name);
    assert.match(await visitor.page.evaluate(() => window.copied), text);
    await visitor.button("Copied").waitFor();
  }
  await visitor.page.evaluate(() => (document.execCommand = () => false));
  await visitor.choose("Copy link");
  assert.match(await visitor.page.getByRole("textbox", { name: "Text to copy" }).inputValue(), /#game=/);
});

test("a saved game asks for lasting storage, and another tab follows what happens to it", async (context) => {
  const first = await Visitor.arrive(context, browser, { serviceWorkers: "block" });
  await first.page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await first.open(url);
  assert.equal(await first.page.evaluate(() => window.asked), undefined);
  await first.startGame();
  assert.equal(await first.page.evaluate(() => window.asked), true);

  const second = await first.newTab();
  await second.open(url);
  await second.choose("Continue");
  await second.move(["a4", "a5"]);
  await first.titled("Han to move");
  await second.choose("Sound on", "More", "Start screen");
  await first.button("Sound off").waitFor();
  await first.choose("More", "Start screen", "My games", /^Unfinished/);
  const third = await first.newTab();
  await third.open(url);
  await third.button("Continue").waitFor();
  await first.page.evaluate(delayDatabase, 500);
  await second.choose("My games", /^Unfinished/, "More", "Delete", "Delete");
  await third.button("Continue").waitFor({ state: "detached" });
  // A review shows nothing of the deletion, so a later change tells when that tab has read it.
  await third.choose("Sound off");
  await first.button("Sound on").waitFor();
  await first.choose("Continue");
  await first.hears("deleted in another window");
});

test("with storage blocked the game goes on under a mark that says so", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { serviceWorkers: "block" });
  await visitor.blockStorage();
  await visitor.open(url);
  await visitor.choose("On one device", "Next", "Start");
  await visitor.move(["a4", "a5"]);
  await visitor.hears("a4 to a5");
  await visitor.choose("Not saved");
  await visitor.shows("blocks storage");
});
