import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { program, scratchFolder } from "./common.js";

// However a test starts a server, nothing goes to the real home folder.
process.env.XDG_STATE_HOME = scratchFolder();
const homes = new Map();

/** Starts janggi-server, and gives its address, its output and a way to stop it. The servers of one test share a home. */
export function startServer(context, options, listen = "127.0.0.1:0") {
  if (!homes.has(context)) homes.set(context, join(process.env.XDG_STATE_HOME, `${homes.size}`));
  const env = { ...process.env, XDG_STATE_HOME: homes.get(context) };
  return watchServer(context, spawn(program("janggi-server"), ["--listen", listen, ...options], { env }));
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

/** The server has said where it listens and where its mail is, and nothing more. */
export function assertQuiet(server) {
  assert.equal(server.output.replace(/janggi-server: keeping the mailboxes in .*\n/, ""), `Listening on ${server.url}\n`);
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
