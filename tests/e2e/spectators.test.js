// The server's spectator channels, where players speak to their watchers.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { PATIENCE } from "./support/common.js";
import { BEAT, MAX_FRAME, broadcast, enterSpectators, enterRelay, left, packet } from "./support/relay.js";
import { assertQuiet, startServer } from "./support/server.js";

const patience = { timeout: PATIENCE * 1000 };
const PASS = "7".padStart(32, "0");
const NAME = createHash("sha256").update(`${PASS} gallery`).digest("hex").slice(0, 32);
const hearsNothing = async (socket) => (socket.send(BEAT), assert.deepEqual(await socket.next(), BEAT));

test("twenty watch, the next is told, and none can speak or keep a player out", patience, async (context) => {
  const server = await startServer(context, []);
  const watchers = [];
  for (let key = 0; key < 20; key++) watchers.push(await enterSpectators(server, NAME, key));
  const late = await enterSpectators(server, NAME, "late");
  assert.deepEqual([watchers[19].isFull, watchers[19].others, late.isFull, await late.closed], [false, [], true, 1013]);
  await assert.rejects(enterSpectators(server, NAME, "false", NAME), /403/);

  // With the key of a watcher, who must not be able to replace it.
  const player = await enterSpectators(server, NAME, 0, PASS);
  assert.equal(player.others.length, 20);
  player.send(broadcast("to all"));
  player.send(packet(player.others[1], "to one"));
  let id;
  for (const watcher of watchers) {
    id = (await watcher.next()).readUInt32BE(1);
    assert.deepEqual(await watcher.next(), packet(id, "to all"));
  }
  assert.deepEqual(await watchers[1].next(), packet(id, "to one"));
  for (const [index, frame] of [broadcast("false"), packet(id, "false"), packet(player.others[3], "false")].entries()) {
    watchers[index].send(frame);
    assert.equal(await watchers[index].closed, 1008);
    assert.deepEqual(await player.next(), left(player.others[index]));
  }
  await hearsNothing(watchers[3]);
  assert.equal((await enterSpectators(server, NAME, 0)).isFull, false);
  assert.equal((await player.next())[0], 1);
  await hearsNothing(player);
  assertQuiet(server);
});

test("a watcher who does not read holds nobody up, and still gets the largest study", patience, async (context) => {
  const server = await startServer(context, []);
  const player = await enterSpectators(server, NAME, "player", PASS);
  const [slow, quick] = [await enterSpectators(server, NAME, "slow"), await enterSpectators(server, NAME, "quick")];
  const piece = (number) => String(number).padEnd(MAX_FRAME - 5);
  slow.socket.pause();
  for (let number = 0; number < 130; number++) player.send(broadcast(piece(number)));
  for (const watcher of [quick, slow]) {
    watcher.socket.resume();
    for (let number = 0; number < 130; number++) assert.ok((await watcher.next()).equals(packet(watcher.others[0], piece(number))));
  }
});

test("watchers use up none of the players' joins", patience, async (context) => {
  const server = await startServer(context, ["--joins-per-minute", "1"]);
  for (let key = 0; key < 4; key++) await enterSpectators(server, NAME, key);
  await assert.rejects(enterSpectators(server, NAME, "fifth"), /429/);
  assert.equal((await enterSpectators(server, NAME, "player", PASS)).others.length, 4);
  assert.deepEqual((await enterRelay(server, NAME, "player")).others, []);
});
