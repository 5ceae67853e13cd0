import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { on, once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import WebSocket from "ws";
import { scratchFolder } from "./support/common.js";
import { BEAT, enterRelay, enterSpectators, post } from "./support/relay.js";
import { assertRateLimit, startServer } from "./support/server.js";
import { stunClient } from "./support/stun.js";

/** A matchbox client. It rejects with the HTTP status if it is turned away. */
async function enter(server, path, headers = {}) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}room/${path}`, { headers });
  const messages = on(socket, "message");
  const next = async () => JSON.parse((await messages.next()).value[0]);
  const { IdAssigned: id } = await next();
  const closed = once(socket, "close").then(([code]) => code);
  return { id, next, closed, socket, send: (request) => socket.send(JSON.stringify(request)) };
}

const lookUp = (server, code, seat) => fetch(`${server.url}room/${code}/info?seat=${seat}`);
const info = async (...where) => (await lookUp(...where)).json();

test("two stock clients are introduced, signals stay in their room, and a third is turned away", async (context) => {
  const server = await startServer(context, []);
  const [first, elsewhere, second] = [await enter(server, "12345678?next=2"), await enter(server, "other"), await enter(server, "12345678")];
  assert.deepEqual(await first.next(), { NewPeer: second.id });
  first.send("KeepAlive");
  first.send({ Signal: { receiver: elsewhere.id, data: "astray" } });
  first.send({ Signal: { receiver: second.id, data: { Offer: "sdp" } } });
  assert.deepEqual(await second.next(), { Signal: { sender: first.id, data: { Offer: "sdp" } } });
  const neighbour = await enter(server, "other");
  assert.deepEqual(await elsewhere.next(), { NewPeer: neighbour.id });
  await assert.rejects(enter(server, "12345678"), /409/);
  assert.equal((await info(server, "12345678", "third")).full, true);
  second.socket.close();
  assert.deepEqual(await first.next(), { PeerLeft: second.id });
  assert.deepEqual(await server.stop("SIGTERM"), [0, null]);
  assert.equal(await first.closed, 1012);
  assert.doesNotMatch(server.output, /12345678/);
});

test("a key replaces its own lingering socket, even in a full room", async (context) => {
  const server = await startServer(context, []);
  const [friend, lingering] = [await enter(server, "1?seat=a"), await enter(server, "1?seat=b")];
  const fresh = await enter(server, "1?seat=b");
  await lingering.closed;
  const events = [await friend.next(), await friend.next(), await friend.next()];
  assert.deepEqual(events, [{ NewPeer: lingering.id }, { PeerLeft: lingering.id }, { NewPeer: fresh.id }]);
  const reply = await lookUp(server, "1", "a");
  assert.equal(reply.headers.get("access-control-allow-origin"), "*");
  const ice = { urls: [], username: null, credential: null };
  const { push, ...rest } = await reply.json();
  assert.match(push, /^B[\w-]{86}$/);
  assert.deepEqual(rest, { version: 4, occupied: false, full: false, seated: true, other: { id: fresh.id, awake: false }, site: false, ice, relay: true, watch: true });
});

test("an oversized, garbled or flooding client is closed, and an idle one in the end", async (context) => {
  const server = await startServer(context, []);
  const [idle, lively] = [await enter(server, "idle"), await enter(server, "lively")];
  const [beating, silent] = [await enterRelay(server, "lively", "a"), await enterRelay(server, "idle", "a")];
  const keepAlive = setInterval(() => (lively.send("KeepAlive"), beating.send(BEAT)), 10_000);
  context.after(() => clearInterval(keepAlive));
  for (const [messages, code] of [[["x".repeat(40_000)], 1009], [["{"], 1007], [Array(400).fill('"KeepAlive"'), 1008]]) {
    const client = await enter(server, "rude");
    messages.forEach((message) => client.socket.send(message));
    assert.equal(await client.closed, code);
  }
  await assert.rejects(enter(server, "x".repeat(65)), /400/);
  assert.deepEqual([await idle.closed, await silent.closed], [1001, 1001]);
  assert.equal((await enterRelay(server, "lively", "b")).others.length, 1);
  assert.ok((await info(server, "lively", "c")).other);
});

test("every route takes a code and a key up to the limit, and none past it", async (context) => {
  const server = await startServer(context, []);
  const statusOf = (asking) => asking.then((reply) => reply.status ?? 101, (error) => Number(error.message.match(/\d+$/)));
  const withKey = (code, key) => [lookUp(server, code, key), enter(server, `${code}?seat=${key}`), enterRelay(server, code, key), enterSpectators(server, code, key)];
  const all = (code, key) => [...withKey(code, key), post(server, code, { key: "7" }), fetch(`${server.url}room/${code}/knock`, { method: "POST" })];
  const longest = "x".repeat(64);
  assert.deepEqual(await Promise.all(all(longest, longest).map(statusOf)), [200, 101, 101, 101, 200, 204]);
  for (const wrong of [`${longest}x`, "a.b"]) {
    assert.deepEqual(await Promise.all([...all(wrong, "a"), ...withKey("1", wrong)].map(statusOf)), Array(10).fill(400));
  }
});

test("joins and lookups are limited by address, and a forwarded one counts only when trusted", async (context) => {
  const from = (address) => ({ "X-Forwarded-For": `198.51.100.9, ${address}` });
  const [plain, proxied] = await Promise.all([[], ["--trust-proxy"]].map((more) => startServer(context, ["--joins-per-minute", "1", ...more])));
  await enter(plain, "1?seat=a", from("192.0.2.1"));
  await assert.rejects(enter(plain, "2", from("192.0.2.2")), /429/);
  const statuses = [];
  for (const seat of "xxxxxa") statuses.push((await lookUp(plain, "1", seat)).status);
  assert.deepEqual(statuses, [200, 200, 200, 200, 429, 200]);
  await enter(proxied, "1", from("192.0.2.1"));
  await enter(proxied, "2", from("2001:db8::1"));
  await assert.rejects(enter(proxied, "3", from("2001:db8::2")), /429/);
});

test("TURN credentials are coturn's, and expire", async (context) => {
  const file = join(scratchFolder(), "secret");
  writeFileSync(file, "sesame\n");
  const server = await startServer(context, ["--stun", "a.example:3478", "--turn", "turn:a.example", "--turn-secret-file", file]);
  const { urls, username, credential } = (await info(server, "1", "a")).ice;
  assert.deepEqual(urls, ["stun:a.example:3478", "turn:a.example"]);
  assert.equal(credential, createHmac("sha1", "sesame").update(username).digest("base64"));
  assert.equal(Math.round((parseInt(username) - Date.now() / 1000) / 1800), 2);
  await assert.rejects(startServer(context, ["--turn", "a.example"]), /needs --turn-secret-file/);
  for (const url of ["http://a", "turn:a", "stun://a", "a:99999", "a?transport=udp"]) await assert.rejects(startServer(context, ["--stun", url]), /expected stun:HOST:PORT/);
  for (const url of ["stun:a", "a?transport=sctp", "me@a"]) await assert.rejects(startServer(context, ["--turn", url]), /expected turn:HOST:PORT/);
});

test("the built-in STUN is handed out under the name that was asked for, and answers within a limit", async (context) => {
  const server = await startServer(context, ["--stun-listen", "127.0.0.1:0", "--joins-per-minute", "1"]);
  const urlsFor = async (host) => (await json((await once(get(`${server.url}room/1/info`, { headers: { host } }), "response"))[0])).ice.urls;
  const port = Number((await info(server, "1", "a")).ice.urls[0].match(/^stun:127\.0\.0\.1:(\d+)$/)[1]);
  assert.deepEqual([await urlsFor("a.example"), await urlsFor("[::1]:80"), await urlsFor("a_b")], [[`stun:a.example:${port}`], [`stun:[::1]:${port}`], []]);

  const [client, neighbour] = [await stunClient(context, "127.0.0.1", port), await stunClient(context, "127.0.0.2", port)];
  // Nothing, a fragment, an answer, and a request whose attribute overruns it.
  for (const junk of ["", "0001", `010100002112a442${"0".repeat(24)}`, `000100042112a442${"0".repeat(24)}0020ffff`]) client.send(Buffer.from(junk, "hex"));
  let asked = 0;
  await assertRateLimit(100, async () => {
    let isAnswered = false;
    const answering = client.ask().then((reply) => (assert.deepEqual(reply, ["7f000001", client.port]), (isAnswered = true)));
    if (++asked <= 100) return answering;
    // The server answers in order, so the client is refused if the neighbour is answered first.
    for (let request = 0; request < 3; request++) assert.deepEqual(await neighbour.ask(), ["7f000002", neighbour.port]);
    return isAnswered;
  });

  const other = await startServer(context, ["--stun-listen", "127.0.0.1:0", "--stun", "a.example:3478"]);
  assert.deepEqual((await info(other, "1", "a")).ice.urls, ["stun:a.example:3478"]);
});
