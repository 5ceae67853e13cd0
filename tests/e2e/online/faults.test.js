import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../support/browser.js";
import { MATE, SITE, until } from "../support/common.js";
import { arrange, createRoom, invite, letIn, play, rematch } from "../support/match.js";
import { Network } from "../support/network.js";
import { startServer } from "../support/server.js";

test("a desktop and a phone on plain http finish a game through every fault", async (context) => {
  const network = new Network(context, "192.168.78");
  const serve = () => startServer(context, ["--web", SITE], `${network.address}:8080`);
  let server = await serve();
  const [cho, han] = [await network.desktop(), await network.visitor(PHONE)];
  await han.watchWebRtc();
  await cho.launch("--server", server.url);
  const code = await createRoom(cho);
  const link = `${server.url}#room=${code}`;

  await context.test("the friend comes with only the code while the host is gone", async () => {
    await cho.kill();
    await han.open(link);
    assert.equal(await han.page.evaluate(() => isSecureContext), false);
    await han.hears("Check the code");
    await cho.launch();
    await han.hears("Tell your friend this number");
    await letIn(cho);
    await arrange(cho, han);
  });

  await context.test("a hidden tab gets the move, and says so in its title", async () => {
    await cho.titled("Your move");
    await han.hide();
    await cho.titled("Friend away");
    await cho.move(MATE[0]);
    await han.titled("Your turn!");
    await han.show();
    await han.hears("a1 to a2");
  });

  await context.test("a reload", async () => {
    await han.reload();
    await han.titled("Your move");
    await han.sees("cho", "a2", true);
    await han.keep("online-phone");
  });

  await context.test("Back asks before it leaves, and a pasted date before it joins another room", async () => {
    await han.page.goBack();
    await han.page.getByRole("dialog", { name: "Leave this room?" }).waitFor();
    await han.choose("Cancel");
    cho.setClipboard("2026-12-25");
    const before = cho.look().data;
    cho.press("ctrl+v");
    await until("the question", () => !cho.look().data.equals(before));
    cho.keep("online-paste");
    cho.press("Escape");
    assert.equal(han.page.url(), link);
  });

  await context.test("play goes on without the server", async () => {
    assert.doesNotMatch(server.output, new RegExp(code));
    await han.isDirect();
    await server.stop();
    await play(cho, han, 1);
  });

  await context.test("a stranger who is first after the server's restart keeps nobody out", async (step) => {
    await han.page.goto("about:blank");
    await cho.titled("Server unreachable");
    cho.game.kill("SIGSTOP");
    server = await serve();
    const stranger = await Object.assign(Object.create(network), { context: step }).visitor();
    // A stranger who meets a player first leaves no word.
    const hasLeftWord = stranger.page.waitForResponse((reply) => reply.ok() && reply.request().postDataJSON()?.put?.[0]);
    await stranger.open(link);
    await Promise.all([stranger.hears("Check the code"), hasLeftWord]);
    cho.game.kill("SIGCONT");
    await stranger.titled("Seat taken");
    await han.open(server.url);
    await han.shows("Someone asked to join");
    await han.choose("Close");
    await until("the friend", () => cho.title().startsWith("Your move") && !cho.title().includes(code.slice(4)));
  });

  await context.test("a move made while the friend has no network arrives once", async () => {
    han.device.cutOff();
    await cho.move(MATE[2]);
    await han.titled("Server unreachable");
    han.device.reconnect();
    await play(cho, han, 3, 4);
    assert.equal((await han.announced()).filter((line) => line.includes("a2 to d2")).length, 1);
  });

  await context.test("a rematch, and a goodbye", async () => {
    await rematch(cho, han);
    await han.choose("More", "Leave room", "Leave room");
    await cho.titled("Friend left");
  });
});

test("a handshake is closed with the room that began it", async (context) => {
  const network = new Network(context, "203.0.113");
  // The silent STUN server keeps the handshake from ending.
  const { url } = await startServer(context, ["--web", SITE, "--stun", "203.0.113.250:3478"], `${network.address}:8080`);
  const [cho, han] = [await network.visitor(), await network.visitor()];
  await cho.profile.addInitScript(() => {
    const { createDataChannel } = RTCPeerConnection.prototype;
    window.begun = [];
    RTCPeerConnection.prototype.createDataChannel = function (...options) {
      window.begun.push(this);
      return createDataChannel.apply(this, options);
    };
  });
  await cho.open(url);
  await han.open(await invite(cho));
  await arrange(cho, han);
  const states = () => cho.page.evaluate(() => window.begun.map((connection) => connection.signalingState));
  await until("a handshake", async () => (await states()).length);
  await cho.choose("More", "Leave room", "Leave room");
  await until(async () => `only closed ones in ${await states()}`, async () => (await states()).every((state) => state === "closed"));
});
