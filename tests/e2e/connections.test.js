import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, truncateSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { describe, test } from "node:test";
import WebSocket from "ws";
import { PATIENCE, program, scratchFolder, until } from "./support/common.js";
import { BEAT, MAX_FRAME, enterRelay, left, packet, relayPair } from "./support/relay.js";
import { startServer, watchServer } from "./support/server.js";

const REQUEST = "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n";
const patience = { timeout: PATIENCE * 1000 };
const portOf = (server) => Number(new URL(server.url).port);
const from = (address) => ({ headers: { "X-Forwarded-For": address } });

/** A bare connection, which has sent `text`. It collects what it hears. */
async function dial(server, text = "") {
  const socket = connect(portOf(server), "127.0.0.1").on("error", () => {});
  const line = { socket, heard: "", closed: new Promise((resolve) => socket.on("close", resolve)) };
  socket.on("data", (bytes) => (line.heard += bytes)).write(text);
  await once(socket, "connect");
  return line;
}

async function statusOf(server, text) {
  const line = await dial(server, text);
  await Promise.race([once(line.socket, "data").catch(() => {}), line.closed]);
  return line.heard.split(" ")[1];
}

async function signaller(server, code, options) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}room/${code}`, options);
  return { socket, id: JSON.parse((await once(socket, "message"))[0]).IdAssigned };
}

function startWithFileLimit(context, soft, hard, options = []) {
  const script = `ulimit -Sn ${soft} && ulimit -Hn ${hard} && exec "$@"`;
  return watchServer(context, spawn("sh", ["-c", script, "sh", program("janggi-server"), "--listen", "127.0.0.1:0", ...options]));
}

/** The bytes that the kernel holds for each of the server's connections, sent and received. */
function kernelQueues(server) {
  const own = `0100007F:${portOf(server).toString(16).toUpperCase().padStart(4, "0")}`;
  const rows = readFileSync("/proc/net/tcp", "utf8").split("\n").map((row) => row.trim().split(/\s+/));
  return rows.filter((row) => row[1] === own).flatMap((row) => row[4].split(":").map((digits) => parseInt(digits, 16)));
}

const memoryOf = (server) => readFileSync(`/proc/${server.child.pid}/status`, "utf8").match(/RssAnon:\s*(\d+)/)[1] * 1024;
const filesOf = (server) => readdirSync(`/proc/${server.child.pid}/fd`).length;

// These wait out the server's own time limits, so they wait together.
describe("stalled connections", { concurrency: true, ...patience }, () => {
  test("a silent, half-sent or idle connection is closed, and a WebSocket is not", async (context) => {
    const server = await startServer(context, []);
    const player = await enterRelay(server, "1", "a");
    const halfBody = (path) => `POST ${path} HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n{`;
    const texts = ["", "GET / HTTP/1.1\r\nHost:", "GET / HTTP/1.1\r\nDrip: ", REQUEST, halfBody("/room/1/post"), halfBody("/healthz")];
    const lines = await Promise.all(texts.map((text) => dial(server, text)));
    const drip = setInterval(() => [lines[2], lines[4]].forEach(({ socket }) => socket.write(" ")), 1500);
    context.after(() => clearInterval(drip));
    await Promise.all(lines.map((line) => line.closed));
    assert.deepEqual(lines.slice(3).map((line) => line.heard.split(" ")[1]), ["200", "408", "405"]);
    player.send(BEAT);
    assert.deepEqual(await player.next(), BEAT);
  });

  test("a download that is not read is closed, with its file", async (context) => {
    const site = scratchFolder();
    writeFileSync(join(site, "large"), "");
    truncateSync(join(site, "large"), 50_000_000);
    const server = await startServer(context, ["--web", site]);
    const before = filesOf(server);
    const { socket } = await dial(server, "GET /large HTTP/1.1\r\nHost: a\r\n\r\n");
    context.after(() => socket.destroy());
    socket.pause();
    await until("the download to start", () => filesOf(server) === before + 2);
    await until("the download to be dropped", () => filesOf(server) === before);
    assert.deepEqual(kernelQueues(server).filter(Boolean), []);
  });

  for (const protocol of ["signalling", "the relay"]) {
    test(`a socket that never reads costs little on ${protocol}, and is closed`, async (context) => {
      const server = await startServer(context, []);
      const before = memoryOf(server);
      const floods = {
        async signalling(code) {
          const [deaf, sender] = [await signaller(server, code), await signaller(server, code)];
          context.after(() => deaf.socket.terminate());
          deaf.socket.pause();
          for (let count = 0; count < 250; count++) sender.socket.send(JSON.stringify({ Signal: { receiver: deaf.id, data: "x".repeat(32_000) } }));
          assert.deepEqual(JSON.parse((await once(sender.socket, "message"))[0]), { PeerLeft: deaf.id });
        },
        async "the relay"(code) {
          const [deaf, sender] = await relayPair(server, code);
          context.after(() => deaf.socket.terminate());
          deaf.socket.pause();
          for (let count = 0; count < 400; count++) sender.send(packet(deaf.id, Buffer.alloc(MAX_FRAME - 5)));
          assert.deepEqual(await sender.next(), left(deaf.id));
          sender.send(BEAT);
          assert.deepEqual(await sender.next(), BEAT);
        },
      };
      let [kernel, memory] = [0, 0];
      const watch = setInterval(() => ([kernel, memory] = [Math.max(kernel, ...kernelQueues(server)), Math.max(memory, memoryOf(server) - before)]), 500);
      await Promise.all([..."abcd"].map(floods[protocol])).finally(() => clearInterval(watch));
      assert.ok(kernel > 0 && kernel < 200_000, `${kernel} bytes in one of the kernel's queues`);
      assert.ok(memory < 4_000_000, `${memory} bytes more memory`);
    });
  }
});

for (const [kind, text] of [["silent", ""], ["idle", REQUEST]]) {
  test(`1,100 ${kind} connections under a limit of 1,024 files keep nobody out`, patience, async (context) => {
    const server = await startWithFileLimit(context, 1024, 1024);
    const [player, regular] = [await enterRelay(server, "1", "a"), await dial(server, REQUEST)];
    await until("the first reply", () => regular.heard);
    const crowd = [];
    while (crowd.length < 1100) crowd.push(...(await Promise.all(Array.from({ length: 50 }, () => dial(server, text)))));
    assert.equal(await statusOf(server, REQUEST), "200");
    // The answer came by eviction: had it waited for the time limit, most would have gone.
    assert.ok(filesOf(server) > 800);
    await crowd[0].closed;
    assert.equal(regular.socket.destroyed, kind === "idle");
    player.send(BEAT);
    assert.deepEqual(await player.next(), BEAT);
  });
}

test("the file limit is raised to the hard one, and WebSockets cannot take all of it", patience, async (context) => {
  const server = await startWithFileLimit(context, 64, 256, ["--joins-per-minute", "0"]);
  const players = [];
  await assert.rejects(async () => {
    for (;;) players.push(await enterRelay(server, players.length, "a"));
  }, /503/);
  assert.equal(players.length, 192);
  await assert.rejects(signaller(server, "1"), /503/);
  assert.equal(await statusOf(server, REQUEST), "200");
  players[0].socket.close();
  await until("a free place", () => signaller(server, "1").catch(() => false));
});

test("an address holds only so many connections, WebSockets among them", patience, async (context) => {
  const server = await startServer(context, ["--connections-per-address", "2"]);
  const [player] = await relayPair(server, "1");
  assert.equal(await statusOf(server, REQUEST), undefined);
  player.socket.close();
  await until("a free place", async () => (await statusOf(server, REQUEST)) === "200");

  const proxied = await startServer(context, ["--connections-per-address", "2", "--trust-proxy"]);
  await relayPair(proxied, "1", from("2001:db8::1"));
  await assert.rejects(signaller(proxied, "1", from("2001:db8::2")), /429/);
  await relayPair(proxied, "2", from("2001:db8:0:1::1"));
});

test("an address opens only so many rooms, and may still join another's", patience, async (context) => {
  const server = await startServer(context, ["--rooms-per-address", "1", "--trust-proxy", "--joins-per-minute", "0"]);
  for (const enter of [(code, options) => signaller(server, code, options), (code, options) => enterRelay(server, code, "a", options)]) {
    const own = await enter("1", from("192.0.2.1"));
    await assert.rejects(enter("2", from("192.0.2.1")), /429/);
    await enter("2", from("192.0.2.2"));
    await enter("2", from("192.0.2.1"));
    own.socket.close();
    await until("the room to close", () => enter("3", from("192.0.2.1")).catch(() => false));
  }
});

test("oversized headers and odd paths are the client's error", patience, async (context) => {
  const site = scratchFolder();
  writeFileSync(join(site, "file"), "");
  const server = await startServer(context, ["--web", site]);
  const ask = (path, cookie = 1) => statusOf(server, `GET ${path} HTTP/1.1\r\nHost: a\r\nAccept-Encoding: br\r\nCookie: ${"c".repeat(cookie)}\r\n\r\n`);
  const statuses = [];
  for (const path of [`/${"x".repeat(254)}`, `/${"x".repeat(300)}`, "/%00", "/file/x", "/file/", "/%ff"]) statuses.push(await ask(path));
  assert.deepEqual(statuses, Array(6).fill("404"));
  for (const path of ["/x".repeat(600), `/room/${"x".repeat(20_000)}/info`]) assert.equal(await ask(path), "414");
  assert.deepEqual([await ask("/file", 30_000), await ask("/file", 33_000)], ["200", "431"]);
});
