// deploy/nginx.conf in front of two servers, each started as deploy/janggi-server@.service starts it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { program, scratchFolder, until } from "../support/common.js";
import { startPushService } from "../support/push.js";
import { KNOCK, enterRelay, packet, relayPair } from "../support/relay.js";
import { watchServer } from "../support/server.js";
import { stunClient } from "../support/stun.js";

if (!process.env.JANGGI_ISOLATED) throw new Error("Run this through scripts/isolated");

async function ask(url, request) {
  const options = { method: request ? "POST" : "GET", headers: { host: "janggi.example.org" }, rejectUnauthorized: false, agent: false };
  const [response] = await once((url.startsWith("https") ? https : http).request(url, options).end(JSON.stringify(request)), "response");
  return { status: response.statusCode, location: response.headers.location, body: await text(response) };
}

function startShard(context, port, state, more = []) {
  const unit = readFileSync("deploy/janggi-server@.service", "utf8").replaceAll("\\\n", "").replaceAll("%i", port);
  for (const name of unit.match(/^StateDirectory=(.*)/m)[1].split(" ")) mkdirSync(join(state, name), { recursive: true });
  const options = unit.match(/^ExecStart=\S+ (.*) \$JANGGI_OPTIONS/m)[1].replaceAll("%S", state).replace("/usr/local/share/janggi/web", scratchFolder());
  return watchServer(context, spawn(program("janggi-server"), [...options.split(/ +/), ...more]));
}

function startNginx(context) {
  const folder = scratchFolder();
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test", "-out", "fullchain.pem", "-keyout", "privkey.pem"], { cwd: folder, stdio: "ignore" });
  const site = readFileSync("deploy/nginx.conf", "utf8").replaceAll("/etc/letsencrypt/live/janggi.example.org", folder);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${folder};`).join("");
  writeFileSync(join(folder, "nginx.conf"), `user root; daemon off; master_process off; pid ${folder}/pid; events {} http { ${paths} ${site} }`);
  const child = spawn("nginx", ["-e", "stderr", "-c", join(folder, "nginx.conf")], { stdio: "ignore" });
  context.after(() => child.kill());
}

test("nginx redirects, shares out rooms, pushes with one key, and keeps each room's mailboxes on one server", async (context) => {
  execFileSync("ip", ["link", "set", "lo", "up"]);
  const [data, url] = [scratchFolder(), "https://127.0.0.1/"];
  const service = await startPushService(context);
  startNginx(context);
  const [, second] = await Promise.all([8081, 8082].map((port) => startShard(context, port, data, service.options)));
  await until("nginx", () => ask(`${url}healthz`).catch(() => false));
  for (const host of ["127.0.0.1", ...(execFileSync("ip", ["address", "show", "lo"]).includes("::1") ? ["[::1]"] : [])]) {
    assert.equal((await ask(`http://${host}/a?b`)).location, "https://janggi.example.org/a?b");
    assert.equal((await ask(`https://${host}/healthz`)).body, "ok\n");
  }

  const codes = [..."0123456789abcdef"];
  const portOf = async (code) => Number(JSON.parse((await ask(`${url}room/${code}/info`)).body).ice.urls[0].replace("stun:janggi.example.org:", ""));
  const ports = await Promise.all(codes.map(portOf));
  assert.deepEqual(new Set(ports), new Set([8081, 8082]));
  const stun = await stunClient(context, "127.0.0.1", 8082);
  assert.deepEqual(await stun.ask(), ["7f000001", stun.port]);

  for (const code of codes) {
    const host = await enterRelay({ url }, code, "host", { rejectUnauthorized: false });
    await ask(`${url}room/${code}/knock`, {});
    assert.deepEqual(await host.next(), KNOCK);
    host.socket.close();
    await host.closed;
  }

  const device = service.subscribe(JSON.parse((await ask(`${url}room/0/info`)).body).push);
  for (const code of codes) {
    const topic = code.repeat(32);
    await ask(`${url}room/${code}/post`, { key: "1", subscribe: { slot: 0, subscription: device.subscription }, notify: { slot: 0, topic } });
    assert.equal(await device.next(), topic);
  }
  assert.equal(device.pushes[0].claims.sub, "https://janggi.example.org");

  const code = codes[ports.indexOf(8082)];
  const exchange = (put) => ask(`${url}room/${code}/post`, { key: "7".repeat(32), put });
  const largest = "x".repeat(256 * 1024);
  assert.equal((await exchange([largest, largest])).status, 200);
  await second.stop();
  const [cho, han] = await relayPair({ url }, code, { rejectUnauthorized: false });
  cho.send(packet(han.id, "sealed"));
  assert.deepEqual(await han.next(), packet(cho.id, "sealed"));
  assert.equal((await exchange(["astray", null])).status, 502);
  await startShard(context, 8082, data);
  assert.ok(JSON.parse((await exchange()).body).slots[0].letter === largest);
});
