// The server on a small disk of its own, which needs the mount namespace of scripts/isolated.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder, until } from "../support/common.js";
import { post } from "../support/relay.js";
import { startServer } from "../support/server.js";

if (!process.env.JANGGI_ISOLATED) throw new Error("Run this through scripts/isolated");
execFileSync("ip", ["link", "set", "lo", "up"]);

const key = "7".repeat(32);
const LARGE = "x".repeat(200_000);
const health = async (server) => (await fetch(`${server.url}healthz`)).status;
const put = async (server, code, text) => (await post(server, code, { key, put: [text, null] })).status;

async function read(server, code) {
  const reply = await post(server, code, { key });
  assert.equal(reply.status, 200);
  return (await reply.json()).slots[0]?.letter;
}

function smallDisk(context) {
  const folder = scratchFolder();
  const filler = join(folder, "filler");
  execFileSync("mount", ["-t", "tmpfs", "-o", "size=8m", "tmpfs", folder]);
  context.after(() => execFileSync("umount", ["--lazy", folder]));
  return {
    options: (name = "data") => ["--data", join(folder, name)],
    fill(bytesLeft = 0) {
      assert.throws(() => writeFileSync(filler, Buffer.alloc(9 << 20)), /ENOSPC/);
      truncateSync(filler, statSync(filler).size - bytesLeft);
    },
    free: () => rmSync(filler),
  };
}

test("a full disk stops only writing, also after a restart, and /healthz says so until there is space", async (context) => {
  const disk = smallDisk(context);
  let server = await startServer(context, disk.options());
  assert.equal(await put(server, "kept", "a move"), 200);
  disk.fill();
  for (const signal of ["SIGKILL", "SIGTERM", null]) {
    for (let round = 0; round < 3; round++) {
      assert.equal(await put(server, "kept", LARGE), 503);
      assert.deepEqual([await read(server, "kept"), await health(server)], ["a move", 503]);
    }
    if (signal) server = await server.stop(signal).then(() => startServer(context, disk.options()));
  }
  assert.match(server.output, /post\.redb.*No space left/);
  disk.free();
  await until("health", async () => (await health(server)) === 200, 30);
  assert.equal(await put(server, "new", LARGE), 200);
  await server.stop();
  server = await startServer(context, disk.options());
  assert.deepEqual([await read(server, "kept"), await read(server, "new")], ["a move", LARGE]);
});

test("a first start on a full disk does not block the next, wherever the space ran out", async (context) => {
  const disk = smallDisk(context);
  for (let pages = 0; pages < 12; pages++) {
    disk.fill(pages * 4096);
    await startServer(context, disk.options(`${pages}`)).then((server) => server.stop(), (error) => assert.match(error.message, /No space left/));
    disk.free();
    const server = await startServer(context, disk.options(`${pages}`));
    assert.equal(await put(server, "1", "a move"), 200);
    await server.stop();
  }
});
