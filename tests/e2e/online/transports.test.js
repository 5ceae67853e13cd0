import assert from "node:assert/strict";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { test } from "node:test";
import { PHONE } from "../support/browser.js";
import { SITE, until } from "../support/common.js";
import { arrange, invite, play } from "../support/match.js";
import { Network } from "../support/network.js";
import { startServer } from "../support/server.js";

/** A plain HTTP proxy with WebSockets. Returns all that the relay sends through it. */
function startProxy(context, address, target) {
  const [overheard, sockets] = [[], []];
  const { hostname, port } = new URL(target);
  const proxy = createServer((incoming, outgoing) => {
    const { url: path, method, headers } = incoming;
    const onward = request({ hostname, port, path, method, headers }, (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)));
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  proxy.on("upgrade", (incoming, socket) => {
    const onward = connect(port, hostname);
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${incoming.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    socket.pipe(onward).pipe(socket);
    // What comes from the server is not masked.
    if (incoming.url.includes("/relay")) onward.on("data", (bytes) => overheard.push(bytes));
    for (const end of [socket, onward]) sockets.push(end.on("error", () => {}));
  });
  proxy.listen(80, address);
  context.after(() => (sockets.forEach((socket) => socket.destroy()), proxy.closeAllConnections(), proxy.close()));
  return overheard;
}

test("with UDP blocked they meet by the relay; WebRTC takes over, outlasts the server, and falls back", async (context) => {
  const network = new Network(context, "203.0.113");
  const serve = () => startServer(context, ["--web", SITE], `${network.address}:8080`);
  const server = await serve();
  const [cho, han] = [await network.desktop(), await network.visitor(PHONE)];
  han.device.blockUdp();
  await han.watchWebRtc();
  await cho.launch("--server", server.url);
  await han.open(await invite(cho));
  await arrange(cho, han);
  await play(cho, han, 0);
  assert.equal(await han.page.evaluate(() => window.directPackets), undefined);

  han.device.allowUdp();
  await han.isDirect();
  await server.stop();
  await play(cho, han, 1);

  let relayedFrames = 0;
  han.page.on("websocket", (socket) => socket.on("framereceived", () => (relayedFrames += Number(socket.url().includes("/relay")))));
  await serve();
  await until("the relay's handshake", () => relayedFrames > 6);
  han.device.blockUdp();
  await play(cho, han, 2, 3, 4);
  assert.deepEqual((await han.announced()).filter((line) => /Reconnecting|away|unreachable|Not sent/.test(line)), []);
});

test("behind a plain proxy, with a silent STUN server and no route or no WebRTC, the server hears only ciphertext", async (context) => {
  const network = new Network(context, "203.0.113");
  const server = await startServer(context, ["--web", SITE, "--stun", "203.0.113.250:3478"]);
  const [url, overheard] = [`http://${network.address}/`, startProxy(context, network.address, server.url)];
  const cho = await network.visitor();
  cho.device.isolate();
  await cho.open(url);
  const link = await invite(cho);
  let han;
  // Each looks in and is closed, as a chat app's web view is. The last one plays.
  for (const webRtc of ["as it is", "missing", "refused"]) {
    await han?.page.close();
    han = await network.visitor(PHONE);
    han.device.isolate();
    if (webRtc === "missing") await han.profile.addInitScript(() => delete window.RTCPeerConnection);
    if (webRtc === "refused") await han.profile.addInitScript(() => (window.RTCPeerConnection = class { constructor() { throw new Error("Off"); } }));
    await han.open(link);
    const ready = Date.now();
    await han.titled("Han, choose");
    context.diagnostic(`WebRTC ${webRtc}: met ${Date.now() - ready} ms after the page was ready`);
    assert.ok(!(await han.announced()).includes("Nobody to let you in"));
  }
  await arrange(cho, han);
  await play(cho, han, 0, 1);
  const text = Buffer.concat(overheard).toString("latin1");
  assert.match(text, /"versions":\[4\]/);
  assert.doesNotMatch(text, /proofs|secret|inner|a1a2|f10f9/);
});

test("a desktop and a browser behind two NATs connect directly, through the server's STUN", async (context) => {
  const network = new Network(context, "203.0.113");
  const server = await startServer(context, ["--web", SITE, "--stun-listen", `${network.address}:3478`], `${network.address}:8080`);
  const [cho, han] = [await network.desktop(await network.deviceBehindNat()), await network.visitor({}, await network.deviceBehindNat())];
  await han.watchWebRtc();
  await cho.launch("--server", server.url);
  await han.open(await invite(cho));
  await arrange(cho, han);
  await han.isDirect();
  await server.stop();
  await play(cho, han, 0, 1);
});
