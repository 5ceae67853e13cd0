import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { program } from "./common.js";

/** Starts janggi-server, and gives its address, its output and a way to stop it. */
export function startServer(context, options, listen = "127.0.0.1:0") {
  return watchServer(context, spawn(program("janggi-server"), ["--listen", listen, ...options]));
}

/** The same, for a server that the test has spawned in its own way. */
export async function watchServer(context, child) {
  const server = { child, output: "" };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (server.output += text));
  const exited = once(child, "close");
  server.stop = (signal = "SIGKILL") => (child.kill(signal), exited);
  context.after(() => server.stop());
  await Promise.race([once(child.stdout, "data"), exited]);
  server.url = server.output.match(/Listening on (\S+)/)?.[1];
  if (!server.url) throw new Error(server.output);
  return server;
}

/** Repeats `isAdmitted` until it is refused. By then the whole limit must have been admitted, and no more than has come back since. */
export async function assertRateLimit(perMinute, isAdmitted) {
  const started = performance.now();
  let admitted = 0;
  while (await isAdmitted()) {
    const minutes = (performance.now() - started) / 60_000;
    assert.ok(++admitted <= perMinute * (1 + minutes), `${admitted} were admitted in ${minutes} minutes`);
  }
  assert.ok(admitted >= Math.floor(perMinute), `only ${admitted} were admitted`);
}
