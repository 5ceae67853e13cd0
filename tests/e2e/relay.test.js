import assert from "node:assert/strict";
import { test } from "node:test";
import { PATIENCE } from "./support/common.js";
import { BEAT, KNOCK, MAX_FRAME, enterRelay, joined, left, packet, relayPair } from "./support/relay.js";
import { assertQuiet, assertRateLimit, startServer } from "./support/server.js";

const patience = { timeout: PATIENCE * 1000 };
const fullPacket = (id, number) => packet(id, String(number).padEnd(MAX_FRAME - 5));

test("packets go to one socket of the same room, under the sender's name", patience, async (context) => {
  const server = await startServer(context, []);
  const [[cho, han], [stranger]] = [await relayPair(server, "12345678"), await relayPair(server, "other")];
  const third = await enterRelay(server, "12345678", "third");
  assert.deepEqual(third.others, [cho.id, han.id]);
  const arrival = await cho.next();
  assert.deepEqual([arrival[0], await han.next()], [1, arrival]);

  const ignored = [Buffer.from([9, 9]), Buffer.from([3]), Buffer.alloc(0), "\0", KNOCK, left(han.id), joined(7), packet(cho.id, "self"), packet(stranger.id, "astray")];
  for (const frame of [...ignored, packet(han.id, "hello"), BEAT]) cho.send(frame);
  assert.deepEqual([await han.next(), await cho.next()], [packet(cho.id, "hello"), BEAT]);
  stranger.send(BEAT);
  assert.deepEqual(await stranger.next(), BEAT);

  han.send(packet(cho.id, "last words"));
  han.socket.close();
  assert.deepEqual([await cho.next(), await cho.next(), await third.next()], [packet(han.id, "last words"), left(han.id), left(han.id)]);
  assert.deepEqual(await server.stop("SIGTERM"), [0, null]);
  assert.equal(await cho.closed, 1012);
  assertQuiet(server);
});

test("a room takes eight keys, and a key replaces its own lingering socket", patience, async (context) => {
  const server = await startServer(context, []);
  const [friend, lingering] = await relayPair(server, "1");
  for (const key of "345678") await Promise.all([enterRelay(server, "1", key), friend.next()]);
  await assert.rejects(enterRelay(server, "1", "ninth"), /409/);
  const fresh = await enterRelay(server, "1", "second");
  assert.equal(await lingering.closed, 1000);
  assert.deepEqual(await friend.next(), left(lingering.id));
  const id = (await friend.next()).readUInt32BE(1);
  assert.notEqual(id, lingering.id);
  friend.send(packet(id, "again"));
  assert.deepEqual(await fresh.next(), packet(friend.id, "again"));
  for (const [code, key] of [["1", ""], ["1", "x".repeat(65)], ["a.b", "a"]]) await assert.rejects(enterRelay(server, code, key), /400/);
});

test("a look-up names the protocol's version, and is free from inside the relay", patience, async (context) => {
  const server = await startServer(context, ["--joins-per-minute", "1"]);
  await enterRelay(server, "1", "a");
  await assert.rejects(enterRelay(server, "2", "a"), /429/);
  const lookUp = (query) => fetch(`${server.url}room/1/info?${query}`);
  const room = { version: 4, occupied: false, full: false, seated: false, other: null, site: false, ice: { urls: [], username: null, credential: null }, relay: true, watch: true };
  const reply = await (await lookUp("seat=a")).json();
  assert.deepEqual(reply, { ...room, push: reply.push });
  assert.equal((await (await lookUp("seat=x")).json()).occupied, true);
  const statuses = [];
  for (const seat of "xxxxa") statuses.push((await lookUp(`seat=${seat}`)).status);
  assert.deepEqual(statuses, [200, 200, 200, 429, 200]);
});

test("two catch-ups at once arrive whole and in order, though neither side reads at first", patience, async (context) => {
  const [cho, han] = await relayPair(await startServer(context, []), "1");
  const ways = [[cho, han], [han, cho]];
  for (const [from, to] of ways) {
    from.socket.pause();
    for (let number = 0; number < 300; number++) from.send(fullPacket(to.id, number));
  }
  await new Promise((resolve) => setTimeout(resolve, 500));
  // One reads everything while the other still reads nothing.
  for (const [from, to] of ways) {
    to.socket.resume();
    for (let number = 0; number < 300; number++) assert.ok((await to.next()).equals(fullPacket(from.id, number)), `packet ${number}`);
  }
});

test("an oversized frame, a flood or a tunnel is closed, and the friend is told", patience, async (context) => {
  const server = await startServer(context, []);
  for (const [count, length, code] of [[1, MAX_FRAME - 4, 1009], [5000, 1, 1008], [600, MAX_FRAME - 5, 1008]]) {
    const [rude, friend] = await relayPair(server, count);
    for (let number = 0; number < count; number++) rude.send(packet(0, Buffer.alloc(length)));
    assert.equal(await rude.closed, code);
    assert.deepEqual(await friend.next(), left(rude.id));
  }
});

test("new sockets do not give an address more bytes", patience, async (context) => {
  const server = await startServer(context, ["--trust-proxy"]);
  const carries = async (address) => {
    const client = await enterRelay(server, "1", "a", { headers: { "X-Forwarded-For": address } });
    for (let number = 0; number < 480; number++) client.send(fullPacket(0, number));
    client.send(BEAT);
    return Boolean(await client.next());
  };
  // An address has 256 loads of 256 KiB a minute, and each socket here sends 30.
  await assertRateLimit(256 / 30, () => carries("192.0.2.1"));
  assert.ok(await carries("192.0.2.2"));
});

test("a knock reaches its own room, tells the sender nothing, and has a limit of its own", patience, async (context) => {
  const server = await startServer(context, ["--joins-per-minute", "2"]);
  const knock = (code, method = "POST") => fetch(`${server.url}room/${code}/knock`, { method });
  const host = await enterRelay(server, "1", "host");
  const hearsNothing = async (socket) => (socket.send(BEAT), assert.deepEqual(await socket.next(), BEAT));
  const answer = async (reply) => [reply.status, reply.headers.get("access-control-allow-origin"), await reply.text()];
  assert.deepEqual(await answer(await knock("2")), [204, "*", ""]);
  assert.deepEqual([(await knock("1", "GET")).status, (await knock("a.b")).status], [405, 400]);
  await hearsNothing(host);
  for (let count = 1; count < 8; count++) {
    assert.deepEqual(await answer(await knock("1")), [204, "*", ""]);
    assert.deepEqual(await host.next(), KNOCK);
  }
  assert.equal((await knock("1")).status, 429);
  await hearsNothing(host);
  assert.equal((await (await fetch(`${server.url}room/1/info`)).json()).other, null);
  assert.equal((await enterRelay(server, "1", "guest")).others.length, 1);
  assertQuiet(server);
});
