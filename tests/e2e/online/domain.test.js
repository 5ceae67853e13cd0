// `janggi-server --domain` against pebble, a certificate authority for tests. It checks the challenge
// for real, at the address that its own DNS server gives for every name.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE, program, scratchFolder, until } from "../support/common.js";
import { packet, relayPair } from "../support/relay.js";
import { watchServer } from "../support/server.js";
import { stunClient } from "../support/stun.js";

if (!process.env.JANGGI_ISOLATED) throw new Error("Run this through scripts/isolated");
execFileSync("ip", ["link", "set", "lo", "up"]);

const DOMAIN = "janggi.test";
const patience = { timeout: PATIENCE * 1000 };
const hasIpv6 = execFileSync("ip", ["address", "show", "lo"]).includes("::1");
const at = (address) => ({ agent: false, autoSelectFamily: false, lookup: (_name, _options, found) => found(null, address, address.includes(":") ? 6 : 4) });

async function get(url, options) {
  const [response] = await once((url.startsWith("https") ? https : http).get(url, options), "response");
  return { serial: response.socket.getPeerCertificate?.().serialNumber, status: response.statusCode, headers: response.headers, body: await text(response) };
}

function startProgram(context, command, options, env = {}) {
  const child = spawn(command, options, { stdio: "ignore", env: { ...process.env, ...env } });
  const exited = once(child, "exit");
  const stop = () => (child.kill("SIGKILL"), exited);
  context.after(stop);
  return stop;
}

/** Gives the server's options for this authority, and the root of what it issues. */
async function startPebble(context, settings = {}) {
  const folder = scratchFolder();
  const [certificate, privateKey, config] = ["certificate", "key", "config"].map((name) => join(folder, name));
  const extensions = ["subjectAltName=IP:127.0.0.1", "basicConstraints=CA:FALSE"].flatMap((line) => ["-addext", line]);
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=pebble", ...extensions, "-out", certificate, "-keyout", privateKey], { stdio: "ignore" });
  const addresses = { listenAddress: "127.0.0.1:14000", managementListenAddress: "127.0.0.1:15000", httpPort: 80, tlsPort: 443 };
  writeFileSync(config, JSON.stringify({ pebble: { ...addresses, certificate, privateKey, ...settings } }));
  const unused = ["-defaultIPv6", "-http01", "-https01", "-tlsalpn01"].flatMap((option) => [option, ""]);
  startProgram(context, "pebble-challtestsrv", ["-dns01", "127.0.0.1:8053", "-management", "127.0.0.1:8055", ...unused]);
  const stop = startProgram(context, "pebble", ["-config", config, "-dnsserver", "127.0.0.1:8053"], { PEBBLE_VA_NOSLEEP: "1", PEBBLE_WFE_NONCEREJECT: "0" });
  const root = await until("pebble", () => get("https://127.0.0.1:15000/roots/0", { ca: readFileSync(certificate), agent: false }).catch(() => false));
  return { stop, ca: root.body, options: ["--acme-directory", "https://127.0.0.1:14000/dir", "--acme-root", certificate] };
}

function startDomain(context, pebble, options, env = {}) {
  return watchServer(context, spawn(program("janggi-server"), ["--domain", DOMAIN, ...pebble.options, ...options], { env: { ...process.env, ...env } }));
}

const says = (server, words) => until(() => `${words} in: ${server.output}`, () => words.test(server.output));

test("one command gives https, the relay, a redirect and STUN, and a restart needs no authority", patience, async (context) => {
  const [pebble, site, state] = [await startPebble(context), scratchFolder(), scratchFolder()];
  writeFileSync(join(site, "index.html"), "the game");
  const start = () => startDomain(context, pebble, ["--web", site, "--acme-contact", "owner@janggi.test"], { XDG_STATE_HOME: state });
  const server = await start();
  assert.equal(server.url, `https://${DOMAIN}/`);
  await says(server, /saved the certificate/);
  assert.equal(statSync(join(state, "janggi-server/certificates")).mode & 0o777, 0o700);

  const verified = { ca: pebble.ca, ...at("127.0.0.1") };
  for (const [address, hex] of [["127.0.0.1", "7f000001"], ...(hasIpv6 ? [["::1", "1".padStart(32, "0")]] : [])]) {
    assert.equal((await get(server.url, { ...verified, ...at(address) })).body, "the game");
    const { status, headers } = await get("http://elsewhere.test/a/b?c=d", at(address));
    assert.deepEqual([status, headers.location], [308, `${server.url}a/b?c=d`]);
    const stun = await stunClient(context, address, 3478);
    assert.deepEqual(await stun.ask(), [hex, stun.port]);
  }
  writeFileSync(join(site, "index.html"), '<meta property="og:image" content="files/a.png">');
  const preview = await get(server.url, { ...verified, headers: { "user-agent": "a chat" } });
  assert.ok(preview.body.includes(`"${server.url}files/a.png"`), preview.body);
  const { body, serial } = await get(`${server.url}room/1/info`, verified);
  assert.deepEqual(JSON.parse(body).ice.urls, [`stun:${DOMAIN}:3478`]);
  const [cho, han] = await relayPair(server, "1", verified);
  cho.send(packet(han.id, "sealed"));
  assert.deepEqual(await han.next(), packet(cho.id, "sealed"));
  await assert.rejects(start(), /cannot listen on TCP .*:443/);

  await pebble.stop();
  assert.deepEqual(await server.stop("SIGTERM"), [0, null]);
  assert.equal(await cho.closed, 1012);
  await says(await start(), /using the saved certificate/);
  assert.equal((await get(server.url, verified)).serial, serial);
});

test("a certificate is renewed while the server runs, and a stalled handshake is closed", patience, async (context) => {
  const pebble = await startPebble(context, { certificateValidityPeriod: 7 });
  const server = await startDomain(context, pebble, ["--data", scratchFolder()]);
  const stalled = connect(443, "127.0.0.1").on("error", () => {}).resume();
  const dropped = new Promise((resolve) => stalled.on("close", resolve).write(Buffer.from([22, 3, 1, 2, 0, 1])));
  const serials = new Set();
  await until("a second certificate", async () => {
    await get(`${server.url}healthz`, { ca: pebble.ca, ...at("127.0.0.1") }).then(({ serial }) => serials.add(serial), () => {});
    return serials.size === 2;
  });
  await dropped;
});

test("a failed challenge is not tried again soon, also after a restart, unless the owner asks", patience, async (context) => {
  const pebble = await startPebble(context, { tlsPort: 444 });
  const data = ["--data", scratchFolder()];
  const failures = (server) => server.output.split("cannot get a certificate").length - 1;
  const first = await startDomain(context, pebble, data);
  await says(first, /cannot get a certificate/);
  // Unhindered, a second order fails within three seconds.
  await sleep(5000);
  await first.stop();
  const second = await startDomain(context, pebble, data);
  await sleep(5000);
  assert.deepEqual([first, second].map(failures), [1, 0]);
  await second.stop();
  rmSync(second.output.match(/next try for a certificate is in 1 min.* delete (.*) and restart/)[1]);
  await says(await startDomain(context, pebble, data), /cannot get a certificate/);
});

test("a failed challenge, a refusal, an absent authority and bad options are explained", patience, async (context) => {
  const pebble = await startPebble(context, { tlsPort: 444 });
  const data = ["--data", scratchFolder()];
  const server = await startDomain(context, pebble, data);
  await says(server, /cannot get a certificate for janggi\.test.*:444.*port 443 open/);
  await server.stop();
  const refused = await startDomain(context, pebble, ["--data", join(data[1], "other"), "--acme-contact", "nobody"]);
  await says(refused, /the authority says: .*"nobody"/);
  await pebble.stop();
  await says(refused, /cannot get a certificate for janggi\.test.*cannot be reached: Connection refused$/m);
  await assert.rejects(startDomain(context, pebble, [...data, "--listen", "127.0.0.1:0"]), /cannot be used with/);
  await assert.rejects(startDomain(context, { options: [...pebble.options.slice(0, 3), "package.json"] }, data), /holds no PEM certificate/);
});
