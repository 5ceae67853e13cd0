import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, Visitor, launchBrowser } from "./support/browser.js";
import { SITE } from "./support/common.js";
import { startServer } from "./support/server.js";
import { pointOn } from "./support/sight.js";

const browser = await launchBrowser();
after(() => browser.close());
const { url } = await startServer({ after }, ["--web", SITE]);
/** Five moves, the last of which mates. */
const GAME = `${url}#game=AQEAABoNEROs_lg`;

test("a note, an arrow and the engine work by mouse and keys, and a solved mate is a puzzle on a phone", async (context) => {
  const options = { viewport: { width: 1100, height: 780 }, permissions: ["clipboard-read", "clipboard-write"] };
  const teacher = await Visitor.arrive(context, browser, options);
  const { keyboard, mouse } = teacher.page;
  await teacher.open(GAME);
  await teacher.choose("To the end", "Previous move", "Note");
  await teacher.page.locator("textarea:focus").waitFor();
  await keyboard.type("Look\nhere");
  await teacher.choose("Done");
  await teacher.button("Look here").waitFor();

  const board = await teacher.board();
  const [from, to] = ["d2", "d10"].map((name) => pointOn(board, name));
  await mouse.move(from.x, from.y);
  await mouse.down({ button: "right" });
  await mouse.move(to.x, to.y, { steps: 2 });
  await mouse.up({ button: "right" });
  await teacher.hears("Green arrow from d2 to d10", 5);
  await teacher.choose("Engine");
  await teacher.shows("Cho: mate in 1");
  await teacher.keep("study");
  await teacher.press("Control+z", "Control+z");
  await teacher.button("Look here").waitFor({ state: "detached" });

  await teacher.choose("Engine", "Solve", "By checks only", "Copy a “solve this” link");
  const link = await teacher.page.evaluate(() => navigator.clipboard.readText());
  const pupil = await Visitor.arrive(context, browser, PHONE);
  await pupil.open(link);
  await pupil.reload();
  await pupil.shows("Every move must give check.");
  assert.equal(await pupil.button("Take back").count(), 0);
  await pupil.move(["d2", "d10"]);
  await pupil.hears("Well done!");
});
