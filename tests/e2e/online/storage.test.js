// A seat when the browser is killed, loses its graphics, is full, or stores nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, Visitor, browserOnDisk } from "../support/browser.js";
import { MATE, SITE } from "../support/common.js";
import { createRoom, play } from "../support/match.js";
import { Network } from "../support/network.js";
import { startServer } from "../support/server.js";

test("a seat is never lost or held twice, and nothing is sent before it is stored", async (context) => {
  const network = new Network(context, "203.0.113");
  const { url } = await startServer(context, ["--web", SITE], `${network.address}:8080`);
  const disk = browserOnDisk();
  const killed = await Visitor.arrive(context, disk, PHONE);
  await killed.open(url);
  const code = await createRoom(killed);
  await sleep(1000);
  await disk.kill();
  const cho = await Visitor.arrive(context, disk, { ...PHONE, expectedErrors: /panicked|unreachable|RuntimeError|WebSocket/ });
  const han = await network.visitor(PHONE);

  await context.test("a killed browser and lost graphics both come back to the lobby", async () => {
    await cho.open(url);
    await cho.titled("Waiting for your friend");
    await cho.reloadsAfter(() => cho.loseGraphics());
    await cho.titled("Waiting for your friend");
    assert.equal((await cho.title()).replace(/\D/g, ""), code);
  });

  await context.test("a friend whose browser stores nothing is told, is offered the link, and plays", async () => {
    await han.blockStorage();
    await han.open(cho.page.url());
    await han.shows("loses the seat");
    await han.choose("Close", "Next");
    await han.button("Link to your seat").waitFor();
    await han.keep("unkept-seat");
    await han.choose("Close");
    await cho.choose("Start");
    await play(cho, han, 0, 1);
  });

  await context.test("a move that cannot be stored waits", async () => {
    await cho.fillStorage();
    await cho.move(MATE[2]);
    await cho.hears("It goes once this device has saved it");
    await cho.keep("not-sent-unsaved");
    await han.sees("cho", "a2", true);
    await cho.fillStorage(false);
    await han.sees("cho", "d2", true);
  });

  await context.test("a second tab takes the seat from the first, with local storage full", async () => {
    const second = await cho.newTab();
    await second.page.addInitScript(() => (Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError"); }));
    await second.open(`${url}#room=${code}`);
    await cho.titled("In another tab");
    await play(second, han, 3, 4);
    assert.match(await cho.title(), /In another tab/);
  });
});
