import assert from "node:assert/strict";
import { test } from "node:test";
import { SITE, until } from "../support/common.js";
import { arrange, createRoom, joinRoom, letIn, play, rematch, scan, showsFocus, withoutSecret } from "../support/match.js";
import { Network } from "../support/network.js";

test("a code that is typed and entered during one slow frame is joined", async (context) => {
  const desktop = await new Network(context, "192.168.76").desktop();
  await desktop.launch();
  desktop.press("Right", "Return");
  await until("the focus", () => showsFocus(desktop));
  desktop.game.kill("SIGSTOP");
  desktop.press("Tab");
  desktop.xdotool("type", "1234-5678");
  desktop.press("Return");
  desktop.game.kill("SIGCONT");
  await desktop.titled("1234 5678");
});

test("two desktops meet by the code alone, survive being killed, and turn a third away", async (context) => {
  const network = new Network(context, "192.168.77");
  const [cho, han] = [await network.desktop(), await network.desktop()];
  await Promise.all([cho.launch("--web", SITE), han.launch()]);
  const code = await createRoom(cho);
  const scanned = await scan(cho, "online-lobby");
  assert.equal(withoutSecret(scanned), `http://${cho.device.address}:47470/#room=${code}`);
  cho.confirm();
  await until("the link on the clipboard", () => cho.clipboard() === scanned);

  await joinRoom(han, `${code.slice(0, 4)}-${code.slice(4)}`);
  await letIn(cho);
  await arrange(cho, han);
  await play(cho, han, 0);
  for (const [index, killed, other] of [[1, cho, han], [2, han, cho]]) {
    await killed.kill();
    await other.titled("Friend away");
    await killed.launch("--web", SITE);
    await play(cho, han, index);
  }

  const third = await network.visitor();
  await third.open(scanned);
  await third.titled("Seat taken");
  await play(cho, han, 3, 4);
  await rematch(cho, han);
  han.keep("online-desktop");
});
