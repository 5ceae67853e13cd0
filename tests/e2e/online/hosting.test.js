import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE } from "../support/browser.js";
import { BOUND_WASM, SITE, scratchFolder, until } from "../support/common.js";
import { arrange, createRoom, invite, joinRoom, play, rematch, withoutSecret } from "../support/match.js";
import { Network } from "../support/network.js";
import { startServer } from "../support/server.js";

function startProgram(context, command, options) {
  const child = spawn(command, options, { stdio: "ignore" });
  context.after(() => child.kill());
}

/** A host that knows nothing of the game: no rooms, no encodings and few types. */
function startStaticHost(context, folder, address) {
  const host = createServer((request, response) => {
    const name = request.url.split("?")[0].replace(/^\/games\/$/, "index.html").replace("/games/", "");
    try {
      const content = readFileSync(join(folder, name));
      response.writeHead(200, { "Content-Type": { html: "text/html", js: "text/javascript" }[name.split(".").pop()] ?? "text/plain" }).end(content);
    } catch {
      response.writeHead(404).end();
    }
  }).listen(8000, address);
  context.after(() => (host.closeAllConnections(), host.close()));
  return `http://${address}:8000/games/`;
}

/** deploy/nginx.conf as it is, but for the certificate, in front of two servers. */
async function startNginx(context) {
  const folder = scratchFolder();
  const [certificate, key] = ["fullchain.pem", "privkey.pem"].map((name) => join(folder, name));
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test", "-out", certificate, "-keyout", key], { stdio: "ignore" });
  const site = readFileSync("deploy/nginx.conf", "utf8").replaceAll("/etc/letsencrypt/live/janggi.example.org", folder);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${folder};`).join("");
  writeFileSync(join(folder, "nginx.conf"), `user root; daemon off; master_process off; pid ${folder}/pid; events {} http { ${paths} ${site} }`);
  startProgram(context, "nginx", ["-e", "stderr", "-c", join(folder, "nginx.conf")]);
  return Promise.all([8081, 8082].map((port) => startServer(context, ["--trust-proxy"], `127.0.0.1:${port}`)));
}

test("two browsers on a static site meet through nginx, with TLS and two servers", async (context) => {
  const network = new Network(context, "203.0.113");
  const [folder, rooms] = [scratchFolder(), `https://${network.address}`];
  execFileSync("node", ["scripts/site/assemble.js", "--quick", "--wasm", BOUND_WASM, "--out", folder, "--server", rooms]);
  const site = startStaticHost(context, folder, network.address);
  const shards = await startNginx(context);
  const options = { origins: [rooms], ignoreHTTPSErrors: true };
  const [cho, han] = [await network.visitor({ ...options, ...PHONE }), await network.visitor(options)];
  await Promise.all([cho.open(site), han.open(site)]);
  const code = await createRoom(cho);
  const holdsRoom = async ({ url }) => (await (await fetch(`${url}room/${code}/info`)).json()).occupied;
  await until("the room on one server", async () => (await Promise.all(shards.map(holdsRoom))).filter(Boolean).length === 1);

  // Plain http has no clipboard.
  await cho.choose("Copy link");
  const link = await cho.page.evaluate(() => String(getSelection()));
  assert.deepEqual([withoutSecret(link), link], [`${site}#room=${code}&server=${rooms}/`, cho.page.url()]);
  await cho.keep("online-lobby-phone");
  await joinRoom(han, `Come and play: ${link}`);
  await arrange(cho, han);
  await play(cho, han, 0, 1, 2, 3, 4);
  await rematch(cho, han);
});

test("a site with no server says so", async (context) => {
  const network = new Network(context, "203.0.113");
  const visitor = await network.visitor({ expectedErrors: /404/ });
  await visitor.open(startStaticHost(context, SITE, network.address));
  await visitor.choose("Play online");
  await visitor.hears("has no room server");
  await visitor.keep("online-menu");
});

test("with the direct route blocked, coturn keeps the game going without the server", async (context) => {
  const network = new Network(context, "203.0.113");
  const folder = scratchFolder();
  const [secret, config] = ["secret", "turnserver.conf"].map((name) => join(folder, name));
  writeFileSync(secret, "only for this test\n");
  writeFileSync(config, readFileSync("deploy/turnserver.conf", "utf8").replace("REPLACE-WITH-THE-SECRET", "only for this test"));
  startProgram(context, "turnserver", ["-c", config, "--pidfile", join(folder, "pid"), "--db", join(folder, "db"), "-L", network.address, "-E", network.address]);
  const turn = ["--stun", `${network.address}:3478`, "--turn", `${network.address}:3478`, "--turn-secret-file", secret];
  const server = await startServer(context, ["--web", SITE, ...turn], `${network.address}:8080`);
  const [cho, han] = [await network.visitor(), await network.desktop()];
  for (const player of [cho, han]) player.device.isolate();
  await cho.watchWebRtc();
  await cho.open(server.url);
  await han.launch(await invite(cho));
  await arrange(cho, han);
  await cho.isDirect();
  await server.stop();
  await play(cho, han, 0, 1);
});
