// Two players and a watcher, from the game through the review to a rematch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../support/browser.js";
import { MATE, SITE } from "../support/common.js";
import { arrange, invite, play, scan } from "../support/match.js";
import { Network } from "../support/network.js";
import { startServer } from "../support/server.js";

async function write(player, text) {
  if (!(await player.button("Note").count())) await player.choose("Annotate");
  await player.choose("Note");
  await player.page.getByRole("textbox", { name: "Note" }).fill(text);
}

test("a watcher follows the game, the review and the rematch, through reloads and a player's absence", async (context) => {
  const network = new Network(context, "203.0.113");
  const { url } = await startServer(context, ["--web", SITE], `${network.address}:8080`);
  const [cho, han, watcher] = [await network.visitor(), await network.visitor(PHONE), await network.visitor(PHONE)];
  await cho.open(url);
  const invitation = await invite(cho);
  const [code] = invitation.match(/\d{8}/);
  await han.open(invitation);
  await arrange(cho, han);
  await play(cho, han, 0);
  await cho.find(/^Room /);
  await cho.choose("Watch link");
  const link = await scan(cho, "watch-link");
  await cho.choose("Close");
  assert.ok(!link.includes(code));

  await watcher.open(link);
  await watcher.titled("Watching · Han to move");
  await Promise.all([cho.shows("1 watching"), han.shows("1 watching")]);
  await watcher.move(MATE[1]);
  await watcher.reload();
  await watcher.titled("Watching · Han to move");
  await Promise.all([watcher.keep("watching"), han.keep("watched")]);
  await play(cho, han, 1, 2, 3, 4);
  await watcher.titled("Cho wins");
  assert.ok(watcher.requests.every((request) => !request.url().includes(code)));

  await han.find("Review together");
  await Promise.all([cho.titled("Review · With"), han.titled("Review · With"), watcher.titled("Review · Watching")]);
  await cho.choose("To the start", "Next move");
  await han.shows("Move 1 of");
  await Promise.all([write(cho, "Too slow"), write(han, "좋은 수")]);
  await Promise.all([cho.choose("Done"), han.choose("Done")]);
  await han.reload();
  for (const visitor of [cho, han, watcher]) for (const text of ["Too slow", "좋은 수"]) await visitor.button(new RegExp(text)).waitFor();
  await Promise.all([cho.keep("together-desktop"), han.keep("together-phone"), watcher.keep("together-watcher")]);

  await cho.page.goto("about:blank");
  await han.choose("Next move");
  await watcher.shows("Move 2 of");
  await cho.open(`${url}#room=${code}`);
  await cho.shows("Move 2 of");

  await cho.choose("Rematch");
  await han.choose("Accept rematch");
  await watcher.titled("The players are getting ready");
  await arrange(han, cho);
  await play(han, cho, 0);
  await watcher.titled("Watching · Han to move");
});

test("a study made in one browser opens a room, and the friend lands in it", async (context) => {
  const network = new Network(context, "203.0.113");
  const { url } = await startServer(context, ["--web", SITE], `${network.address}:8080`);
  const [teacher, pupil] = [await network.visitor(PHONE), await network.visitor({ ...PHONE, locale: "ko" })];
  await teacher.open(url);
  await teacher.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1. a4a5 {Open the file} a7a6 *");
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await teacher.titled("Review");
  await teacher.choose("Next move");
  await teacher.find("Review together");
  await pupil.open(await scan(teacher, "study-invitation"));
  await pupil.choose("대국 시작");
  await Promise.all([teacher.titled("Review · With"), pupil.button("Open the file").waitFor()]);
  await pupil.keep("together-korean");
  await pupil.move(["i7", "i6"]);
  await teacher.sees("han", "i6");
});

test("a position from the editor is shown to the friend, and played online after a reload of each", async (context) => {
  const network = new Network(context, "203.0.113");
  const { url } = await startServer(context, ["--web", SITE], `${network.address}:8080`);
  const [cho, han] = [await network.visitor(), await network.visitor(PHONE)];
  await cho.open(url);
  await cho.choose("My games", "Set up a position");
  await cho.move(["a1", "b6"], { drag: true });
  await cho.choose("Play", "Play online");
  await cho.titled("Waiting for your friend");
  await cho.reload();
  await han.open(await scan(cho, "position-invitation"));
  await han.shows("You play Han");
  await han.reload();
  await han.sees("cho", "b6", true);
  await han.keep("invited-to-position");
  await han.doubleTap(await han.centre("Start"));
  await cho.titled("Your move");
  await cho.move(["b6", "b8"]);
  await han.titled("Your move");
  await han.sees("cho", "b8", true);
});
