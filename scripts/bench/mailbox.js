// Times puts to a server that has many mailboxes and push subscriptions on disk (Linux).
// Usage: node scripts/bench/mailbox.js PROGRAM [--mailboxes N] [--per-second N] [--seconds N]
// The database is in TMPDIR. Each put asks for a push, which goes to a service on loopback.
import { createECDH, randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { closeSync, cpSync, fsyncSync, openSync, statSync } from "node:fs";
import { Agent, createServer, request } from "node:http";
import { loadavg } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { scratchFolder, startServer, summarise } from "./server.js";

const [MESSAGE_BYTES, FILLERS, KEY] = [768, 8, "7".repeat(32)];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { mailboxes: { type: "string", default: "100000" }, "per-second": { type: "string", default: "100" }, seconds: { type: "string", default: "70" } },
});
const [mailboxes, perSecond, seconds] = [values.mailboxes, values["per-second"], values.seconds].map(Number);

let pushes = 0;
const service = createServer((push, answer) => (pushes++, push.resume(), answer.writeHead(201).end()));
await once(service.listen(0, "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (service.address()).port}`;
const serve = (/** @type {string} */ data) => startServer(positionals[0], data, ["--push-service", origin]);
const message = () => randomBytes(MESSAGE_BYTES).toString("base64");
const agent = new Agent({ keepAlive: true, timeout: 5000 });

/** @param {string} url @param {number} code @param {object} body */
async function post(url, code, body) {
  const [response] = await once(request(`${url}room/${code}/post`, { method: "POST", agent }).end(JSON.stringify({ key: KEY, ...body })), "response");
  const reply = /** @type {{ subscribed: boolean[] }} */ (await json(response));
  if (!reply.subscribed[0]) throw new Error(`Mailbox ${code} has no subscription`);
}

// Filling waits for the disk at each mailbox, so it is done in memory and then copied.
const [memory, data] = [scratchFolder("/dev/shm"), scratchFolder()];
const filling = await serve(memory);
const p256dh = createECDH("prime256v1").generateKeys("base64url");
let filled = 0;
await Promise.all(Array.from({ length: FILLERS }, async () => {
  while (filled < mailboxes) {
    const subscription = { endpoint: `${origin}/${randomBytes(120).toString("base64url")}`, p256dh, auth: randomBytes(16).toString("base64url") };
    await post(filling.url, filled++, { put: [message(), message()], subscribe: { slot: 0, subscription } });
  }
}));
await filling.stop();
cpSync(memory, data, { recursive: true });
const file = openSync(join(data, "post.redb"), "r");
fsyncSync(file);
closeSync(file);

const starting = performance.now();
const server = await serve(data);
const started = performance.now();
// Puts come at random moments, whether or not the earlier ones have been answered.
const puts = [];
for (let due = started; due < started + seconds * 1000; due -= (Math.log(1 - Math.random()) * 1000) / perSecond) {
  if (due > performance.now()) await sleep(due - performance.now());
  const sent = performance.now();
  puts.push(post(server.url, randomInt(mailboxes), { put: [null, message()], notify: { slot: 0, topic: KEY } }).then(() => performance.now() - sent));
}
const times = await Promise.all(puts);
await sleep(8000);
console.log(`${mailboxes} mailboxes in ${Math.round(statSync(join(data, "post.redb")).size / 1e6)} MB, opened in ${Math.round(started - starting)} ms`);
console.log(`${times.length} puts and ${pushes} pushes: ${summarise(times)}`);
console.log(`Peak memory ${(server.peak() / 1e6).toFixed(1)} MB; load average ${loadavg()[0].toFixed(1)}`);
process.exit();
