// A room under the modern rules, whose ban and ending depend on the moves before.
import { test } from "node:test";
import { PHONE } from "../support/browser.js";
import { SITE } from "../support/common.js";
import { arrange } from "../support/match.js";
import { Network } from "../support/network.js";
import { startServer } from "../support/server.js";

test("both friends keep to the modern rules, also after a reload", async (context) => {
  const network = new Network(context, "203.0.113");
  const { url } = await startServer(context, ["--web", SITE], `${network.address}:8080`);
  const [cho, han] = [await network.visitor(PHONE), await network.visitor(PHONE)];
  await cho.open(url);
  await cho.choose("Play online", /^Rule set: /, /^Modern/, "Create room");
  await cho.titled("Waiting for your friend");
  await han.open(cho.page.url());
  await han.shows("Rule set: Modern");
  await arrange(cho, han);
  for (const [index, move] of "a1-a2 a7-b7 a2-a1 i7-h7 a1-a2 b10-c8 a2-a1 h10-g8".split(" ").entries()) {
    const [mover, other] = index % 2 ? [han, cho] : [cho, han];
    await mover.titled("Your move");
    await mover.move(move.split("-"), { flipped: mover === han });
    await other.titled("Your move");
  }

  await cho.reload();
  await cho.titled("Your move");
  await cho.move(["a1", "a2"]);
  await cho.hears("may not go to and fro a third time");
  await cho.find("Pass");
  await cho.choose("Pass anyway");
  await han.shows("Two passes in a row end the game, and then Han wins on points.");
  await han.find("Pass");
  for (const player of [cho, han]) await player.shows("Both sides passed.");
  await cho.titled("Han wins");
});
