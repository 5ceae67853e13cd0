import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder, until } from "./support/common.js";
import { post } from "./support/relay.js";
import { assertRateLimit, startServer } from "./support/server.js";

const MAX_LETTER = 256 * 1024;
const key = "0123456789abcdef0123456789abcdef";
const tag = (letter) => createHash("sha256").update(`${"0".repeat(32)} ${letter}`).digest("hex").slice(0, 32);
const whole = (letter) => ({ tag: tag(letter), letter });
const slots = async (...request) => (await (await post(...request)).json()).slots;
const from = (address) => ({ "X-Forwarded-For": address });

async function assertReply(replying, status, words) {
  const reply = await replying;
  assert.deepEqual([reply.status, reply.headers.get("access-control-allow-origin"), reply.headers.get("cache-control")], [status, "*", "no-store"]);
  assert.match(await reply.text(), words);
}

test("a mailbox keeps two messages, sends only what is news, and needs both code and key", async (context) => {
  const server = await startServer(context, []);
  assert.deepEqual(await slots(server, "1", { key }), [null, null]);
  assert.deepEqual(await slots(server, "1", { key, put: ["cho", null] }), [{ tag: tag("cho") }, null]);
  assert.deepEqual(await slots(server, "1", { key, put: [null, "한"] }), [whole("cho"), { tag: tag("한") }]);
  assert.deepEqual(await slots(server, "1", { key, known: [tag("cho"), tag("older")] }), [{ tag: tag("cho") }, whole("한")]);
  for (const [code, guess] of [["1", "f".repeat(32)], ["2", key]]) {
    assert.deepEqual(await slots(server, code, { key: guess }), [null, null]);
    await post(server, code, { key: guess, put: ["forged", ""] });
  }
  await post(server, "1", { key, put: ["newer", null] }, { "Content-Type": "application/json" });
  assert.deepEqual(await slots(server, "1", { key }), [whole("newer"), whole("한")]);
});

test("of two who close a mailbox at once one wins, and after that nothing changes it", async (context) => {
  const server = await startServer(context, []);
  const ask = async (request) => (await post(server, "1", { key, ...request })).json();
  assert.deepEqual(await ask({ put: ["invitation", null] }), { slots: [{ tag: tag("invitation") }, null], closed: false, subscribed: [false, false] });
  const names = ["first", "second"];
  const replies = await Promise.all(names.map((name) => ask({ put: ["", name], close: true })));
  const won = names.findIndex((name) => tag(name) === replies[0].slots[1].tag);
  const held = { slots: [whole(""), whole(names[won])], closed: true, subscribed: [false, false] };
  assert.deepEqual([replies[won], replies[1 - won]], [{ ...held, slots: [{ tag: tag("") }, { tag: tag(names[won]) }] }, held]);
  assert.deepEqual(await ask({ put: ["later", names[won]] }), held);
  assert.deepEqual((await ask({ put: ["later", "later"], known: [tag(""), tag("later")] })).slots, [{ tag: tag("") }, whole(names[won])]);
});

test("every refusal gives its reason to any origin", async (context) => {
  const server = await startServer(context, ["--joins-per-minute", "1", "--trust-proxy"]);
  const largest = "x".repeat(MAX_LETTER);
  await assertReply(post(server, "1", { key, put: [largest, largest] }), 200, /tag/);
  for (const garbled of ["", "{", { put: ["a", "b"] }, { key: "z" }, { key, put: ["a"] }]) await assertReply(post(server, "1", garbled), 400, /garbled/);
  await assertReply(post(server, "x".repeat(65), { key }), 400, /garbled/);
  await assertReply(post(server, "%ff", { key }), 400, /UTF-8/);
  await assertReply(fetch(`${server.url}room/1/post`), 405, /^$/);
  for (const letter of [`${largest}x`, largest.repeat(5)]) await assertReply(post(server, "1", { key, put: ["a", letter] }), 413, /too large/);
  await assertRateLimit(50, async () => {
    const reply = await post(server, "2", { key }, from("192.0.2.1"));
    await (reply.ok ? assertReply(reply, 200, /slots/) : assertReply(reply, 429, /too many/));
    return reply.ok;
  });
  assert.deepEqual(await slots(server, "1", { key }), [whole(largest), whole(largest)]);
});

test("a full share or a full server still reads, and replaces with no more", async (context) => {
  const server = await startServer(context, ["--post-megabytes", "2", "--trust-proxy"]);
  const put = (code, address, text = "x") => post(server, code, { key, put: Array(2).fill(text.repeat(240_000)) }, from(address));
  for (const code of "ab") await assertReply(put(code, "192.0.2.1"), 200, /tag/);
  await assertReply(put("c", "192.0.2.1"), 507, /address's share/);
  for (const code of "cd") await assertReply(put(code, "192.0.2.2"), 200, /tag/);
  await assertReply(put("e", "192.0.2.3"), 507, /server's mailboxes/);
  await assertReply(put("a", "192.0.2.1", "y"), 200, /tag/);
  assert.equal((await slots(server, "a", { key }, from("192.0.2.1")))[1].letter[0], "y");
});

test("the many networks of one home or site cannot fill the mailboxes", async (context) => {
  const server = await startServer(context, ["--post-megabytes", "16", "--trust-proxy"]);
  let code = 0;
  async function megabytesFrom(network) {
    let kept = 0;
    for (const digit of "0123456789abcdef") {
      while ((await post(server, ++code, { key, put: Array(2).fill("x".repeat(249_000)) }, from(`${network(digit)}::1`))).ok) kept += 0.5;
    }
    return kept;
  }
  assert.equal(await megabytesFrom((digit) => `2001:db8:1:${digit}`), 2);
  assert.equal(await megabytesFrom((digit) => `2001:db8:2:${digit}00`), 4);
});

test("an address cannot hold many large requests open", async (context) => {
  const server = await startServer(context, []);
  const slow = Array.from({ length: 64 }, () => connect(new URL(server.url).port, "127.0.0.1").on("error", () => {}));
  for (const socket of slow) socket.write(`POST /room/1/post HTTP/1.1\r\nHost: a\r\nContent-Length: 50000\r\n\r\n${" ".repeat(40_000)}`);
  const answers = (status, length) => async () => (await post(server, "1", JSON.stringify({ key }).padEnd(length))).status === status;
  // A small request is answered only after the server has had a turn at the slow ones.
  for (let turn = 0; turn < 20; turn++) assert.ok(await answers(200, 100)());
  await until("a refusal", answers(429, 40_000));
  assert.ok(await answers(200, 100)());
  slow.forEach((socket) => socket.destroy());
  await until("room again", answers(200, 40_000));
});

test("without --data each server says where its mail is, and finds it again", async (context) => {
  const serve = (listen) => startServer(context, [], listen);
  const first = await serve();
  const { port } = new URL(first.url);
  const addresses = ["127.0.0.1:0", "127.0.0.1:0", `127.0.0.2:${port}`, `127.0.0.3:${port}`];
  const servers = [first, await serve(addresses[1]), await serve(addresses[2]), await serve(addresses[3])];
  for (const [index, server] of servers.entries()) await post(server, "1", { key, put: [`mail ${index}`, null] });
  for (const server of servers) await server.stop();
  for (const index of [3, 2, 0, 1]) {
    const server = (servers[index] = await serve(addresses[index]));
    assert.deepEqual(await slots(server, "1", { key }), [whole(`mail ${index}`), null]);
    assert.ok(readFileSync(join(server.output.match(/keeping the mailboxes in (.*)/)[1], "post.redb")).includes(`mail ${index}`));
  }

  // A request that is under way keeps a stopping server in its folder after it has freed its port.
  const slow = connect(port, "127.0.0.2").on("error", () => {});
  slow.write("POST /room/1/post HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n");
  await once(slow, "data");
  servers[2].stop("SIGTERM");
  const successor = await until("the port", () => serve(addresses[2]).catch(() => false));
  assert.deepEqual(await slots(successor, "1", { key }), [whole("mail 2"), null]);
});

test("with --data an answered message survives kill -9, and the file names nobody", async (context) => {
  const data = join(scratchFolder(), "new");
  const first = await startServer(context, ["--data", data, "--trust-proxy"]);
  await assert.rejects(startServer(context, ["--data", data]), /another server is using it/);
  await post(first, "87654321", { key, put: ["sealed words", "more"] }, from("192.0.2.77"));
  await first.stop("SIGKILL");
  const file = join(data, "post.redb");
  const stored = readFileSync(file);
  assert.ok(stored.includes("sealed words"));
  for (const secret of ["87654321", key, Buffer.from(key, "hex"), Buffer.from(key, "hex").reverse(), "192.0.2.77", Buffer.from([192, 0, 2, 77])]) assert.ok(!stored.includes(secret));

  const second = await startServer(context, ["--data", data]);
  assert.deepEqual(await slots(second, "87654321", { key }), [whole("sealed words"), whole("more")]);
  assert.deepEqual(await second.stop("SIGTERM"), [0, null]);
  const sound = readFileSync(file);
  const altered = Buffer.from(sound.toString("latin1").replaceAll("sealed words", "sealed wordz"), "latin1");
  for (const damaged of ["not a database", sound.subarray(0, 5000), altered]) {
    writeFileSync(file, damaged);
    await assert.rejects(startServer(context, ["--data", data]), /cannot open .*post\.redb: it is damaged/);
  }
});
