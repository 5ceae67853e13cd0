import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { PHONE, Visitor, launchBrowser } from "./support/browser.js";
import { SITE, until } from "./support/common.js";
import { startServer } from "./support/server.js";

const browser = await launchBrowser();
after(() => browser.close());
const { url } = await startServer({ after }, ["--web", SITE]);

/** The role and name of what has the focus in Chromium's accessibility tree. */
async function focused(visitor) {
  visitor.devtools ??= await visitor.profile.newCDPSession(visitor.page);
  const { nodes } = await visitor.devtools.send("Accessibility.getFullAXTree");
  const node = nodes.findLast(({ properties }) => properties?.some(({ name, value }) => name === "focused" && value.value));
  return `${node?.role.value}: ${node?.name.value}`;
}

const reaches = (visitor, wanted) => until(async () => `${wanted}, not ${await focused(visitor)}`, async () => (await focused(visitor)) === wanted);

async function tabTo(visitor, name, key = "Tab") {
  for (let presses = 0; (await focused(visitor)) !== `button: ${name}`; presses++) {
    assert.ok(presses < 20, `Tab never reaches ${name}`);
    await visitor.press(key);
  }
  await visitor.press("Enter");
}

async function audit(visitor) {
  await visitor.page.evaluate(axe.source);
  const { violations, passes } = await visitor.page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => [id, nodes[0].html]), []);
  assert.ok(passes.length > 10);
}

test("a whole game, menus included, by screen reader and keyboard, with nothing for axe to fault", async (context) => {
  const visitor = await Visitor.arrive(context, browser, { viewport: { width: 700, height: 500 } });
  const { page } = visitor;
  await visitor.open(url);
  await audit(visitor);
  await tabTo(visitor, "Settings");
  await page.getByRole("dialog", { name: "Settings" }).waitFor();
  await audit(visitor);
  await visitor.press("Escape");
  await tabTo(visitor, "On one device", "Shift+Tab");
  await visitor.hears("Han, choose");
  await audit(visitor);
  await tabTo(visitor, "Next");
  await tabTo(visitor, "Start");

  await reaches(visitor, "gridcell: e2, Cho general");
  assert.equal(await page.getByRole("grid", { name: "Board" }).getByRole("row").count(), 10);
  assert.equal(await page.getByRole("gridcell").count(), 90);
  await audit(visitor);
  await visitor.press("ArrowDown", ...Array(4).fill("ArrowLeft"), "Enter");
  await reaches(visitor, "gridcell: a1, Cho chariot, picked up");
  await visitor.press("ArrowUp");
  await reaches(visitor, "gridcell: a2, can move here");
  await visitor.press("Enter");
  // A screen reader's own cursor activates a cell without moving a pointer.
  for (const name of ["f10, Han guard", "f9, can move here"]) await page.getByRole("gridcell", { name }).dispatchEvent("click");
  for (const [typed, heard] of [["Rd2", "f10 to f9"], ["25 16", "a2 to d2"], ["d2d10", "e9 to f10"]]) {
    await visitor.hears(heard);
    await visitor.press("/");
    await reaches(visitor, "textbox: Move");
    await page.keyboard.type(typed);
    await visitor.press("Enter");
  }
  await visitor.hears("Checkmate");
  await page.getByText(/72 points\s+Captured: guard/).waitFor();
  await tabTo(visitor, "Rules", "Shift+Tab");
  await page.getByRole("dialog", { name: "Rules" }).getByText("must jump exactly one piece").waitFor();
  await audit(visitor);
});

test("on a phone with text at 200%, a lesson is read and played", async (context) => {
  const visitor = await Visitor.arrive(context, browser, PHONE);
  await visitor.open(url);
  await visitor.choose("Pictures", "Settings", "Text size: 100%", "Text size: 125%", "Text size: 150%");
  await visitor.press("Escape");
  await visitor.choose("Learn", /^Tutorial/);
  await visitor.hears("Tap it, then tap the red horse");
  await visitor.keep("web-large-text");
  await visitor.move(["e2", "f3"]);
  await visitor.hears("Well done!");
});
