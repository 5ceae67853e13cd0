import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createECDH } from "node:crypto";
import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { createServer } from "node:tls";
import { scratchFolder, until } from "./support/common.js";
import { decrypt, startPushService } from "./support/push.js";
import { post } from "./support/relay.js";
import { startServer } from "./support/server.js";

/** Between two pushes to one subscription, in milliseconds. */
const GAP = 5000;
const key = "7".repeat(32);
const topic = (number) => number.toString(16).padStart(32, "0");
const keyOf = async (server) => (await (await fetch(`${server.url}room/1/info`)).json()).push;
const texts = (device) => device.pushes.map((push) => push.text);

async function ask(server, code, request, headers) {
  const reply = await post(server, code, { key, ...request }, headers);
  assert.equal(reply.status, 200);
  return reply.json();
}

const notify = (server, code, number, headers) => ask(server, code, { notify: { slot: 0, topic: topic(number) } }, headers);

/** A device that has subscribed to the first slot of that room. */
async function subscribe(server, service, code, answer = 201) {
  const device = Object.assign(service.subscribe(await keyOf(server)), { answer });
  assert.deepEqual((await ask(server, code, { subscribe: { slot: 0, subscription: device.subscription } })).subscribed, [true, false]);
  return device;
}

async function start(context, options = []) {
  const service = await startPushService(context);
  return [await startServer(context, [...service.options, ...options]), service];
}

describe("Web Push", { concurrency: true }, () => {
  test("the tests' browser reads the example of RFC 8291", () => {
    const decode = (text) => Buffer.from(text, "base64url");
    const browser = createECDH("prime256v1");
    browser.setPrivateKey(decode("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"));
    const body = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";
    assert.equal(decrypt(decode(body), browser, decode("BTBZMqHH6r4Tts7J_aSIgg")), "When I grow up, I want to be a watermelon");
  });

  test("a push reaches its own slot with the topic alone, and the key and subscription survive kill -9", async (context) => {
    const [first, service] = await start(context);
    const [host, guest] = [await subscribe(first, service, "87654321"), service.subscribe(await keyOf(first))];
    await ask(first, "87654321", { subscribe: { slot: 1, subscription: guest.subscription } });
    await ask(first, "other", { subscribe: { slot: 0, subscription: host.subscription } });
    await first.stop();

    const server = await startServer(context, service.options);
    assert.deepEqual((await ask(server, "87654321", { put: [null, "a move"], notify: { slot: 0, topic: topic(1) } })).subscribed, [true, true]);
    assert.equal(await host.next(), topic(1));
    await notify(server, "other", 2);
    assert.equal(await host.next(), topic(2));
    await notify(server, "87654321", 3);
    assert.equal(await host.next(), topic(3));
    await ask(server, "87654321", { notify: { slot: 1, topic: topic(4) } });
    assert.equal(await guest.next(), topic(4));

    const [{ headers, claims }, elsewhere, again] = host.pushes;
    assert.deepEqual([headers.ttl, headers.urgency, claims.sub], ["2419200", "high", "https://127.0.0.1"]);
    assert.deepEqual([again, elsewhere, guest.pushes[0]].map((push) => push.headers.topic === headers.topic), [true, false, false]);
    assert.doesNotMatch(JSON.stringify(headers) + server.output, new RegExp(`87654321|${key}|${topic(1)}`));
  });

  test("a subscription that is ended, malformed or at a service that nobody named is not kept", async (context) => {
    const [[server, service], stranger] = [await start(context), await startPushService(context)];
    const [sound, unnamed] = [service.subscribe(await keyOf(server)), stranger.subscribe(await keyOf(server))];
    const { endpoint, p256dh } = sound.subscription;
    const endpoints = ["", "no address", `${endpoint}${"a".repeat(2048)}`, endpoint.replace("//", "//a:b@"), endpoint.replace("http", "https"), `blob:${endpoint}`];
    const faults = [{ auth: "AAAA" }, { auth: "한" }, { p256dh: p256dh.slice(0, 44) }, { p256dh: `B${"A".repeat(86)}` }, ...endpoints.map((endpoint) => ({ endpoint }))];
    for (const subscription of [null, unnamed.subscription, ...faults.map((fault) => ({ ...sound.subscription, ...fault }))]) {
      assert.ok((await ask(server, "1", { subscribe: { slot: 0, subscription: sound.subscription } })).subscribed[0]);
      const reply = await ask(server, "1", { put: [null, "a move"], subscribe: { slot: 0, subscription }, notify: { slot: 0, topic: topic(1) } });
      assert.deepEqual([reply.subscribed, Boolean(reply.slots[1])], [[false, false], true], JSON.stringify(subscription));
    }
    await ask(server, "1", { subscribe: { slot: 0, subscription: sound.subscription }, notify: { slot: 0, topic: topic(2) } });
    assert.equal(await sound.next(), topic(2));
    assert.deepEqual(unnamed.pushes, []);
  });

  test("a refused request pushes nothing, and closing pushes once more and then never", async (context) => {
    const [server, service] = await start(context);
    const device = await subscribe(server, service, "1");
    const news = (number, slot = 0) => ({ key, notify: { slot, topic: topic(number) } });
    assert.equal((await post(server, "1", { ...news(1), put: ["x".repeat(256 * 1024 + 1), null] })).status, 413);
    assert.equal((await post(server, "1", news(1, 2))).status, 400);
    assert.equal((await post(server, "1", { ...news(1), subscribe: { slot: 2, subscription: null } })).status, 400);
    assert.deepEqual((await ask(server, "1", { ...news(2), close: true })).subscribed, [false, false]);
    assert.equal(await device.next(), topic(2));
    assert.deepEqual((await ask(server, "1", { ...news(3), subscribe: { slot: 0, subscription: device.subscription } })).subscribed, [false, false]);
    await sleep(GAP + 1000);
    assert.deepEqual(texts(device), [topic(2)]);
  });

  test("of many pushes in a row the last one waits its turn, even past the address's limit", async (context) => {
    const [server, service] = await start(context, ["--joins-per-minute", "1"]);
    const device = await subscribe(server, service, "1");
    await notify(server, "1", 1);
    await device.next();
    for (let number = 2; number <= 9; number++) await notify(server, "1", number);
    assert.equal(await device.next(), topic(9));
    assert.ok(device.pushes[1].at - device.pushes[0].at >= GAP - 50);
  });

  test("an address causes only so many pushes", async (context) => {
    const [server, service] = await start(context, ["--joins-per-minute", "1", "--trust-proxy"]);
    const devices = await Promise.all([..."abc"].map((code) => subscribe(server, service, code)));
    for (const code of "abc") await notify(server, code, 1, { "X-Forwarded-For": "192.0.2.1" });
    await notify(server, "c", 2, { "X-Forwarded-For": "192.0.2.2" });
    assert.deepEqual(await Promise.all(devices.map((device) => device.next())), [1, 1, 2].map(topic));
  });

  test("404 and 410 end a subscription, a refusal or a redirect does not, and a busy service is tried again", async (context) => {
    const [server, service] = await start(context);
    const target = service.subscribe(await keyOf(server));
    const answers = [404, 410, 403, [307, { location: target.subscription.endpoint }], 429, 503];
    const devices = await Promise.all(answers.map((answer, code) => subscribe(server, service, code, answer)));
    for (const [code, device] of devices.entries()) {
      await notify(server, code, 1);
      await device.next();
      device.answer = 201;
    }
    for (const busy of devices.slice(4)) assert.equal(await busy.next(), topic(1));
    assert.deepEqual([...devices, target].map((device) => device.pushes.length), [1, 1, 1, 1, 2, 2, 0]);
    assert.deepEqual(await Promise.all(answers.map(async (_, code) => (await ask(server, code, {})).subscribed[0])), [false, false, true, true, true, true]);
    assert.deepEqual(server.output.match(/cannot push.*/g), [`cannot push to ${service.origin}: 403 Forbidden`]);
  });

  test("a service that hangs gets few connections, and holds up neither replies nor another service", async (context) => {
    const other = await startPushService(context);
    const [server, service] = await start(context, other.options);
    const [stuck, well] = [await subscribe(server, service, 0, "hang"), await subscribe(server, other, "well")];
    for (let code = 1; code < 40; code++) await ask(server, code, { subscribe: { slot: 0, subscription: stuck.subscription } });
    await Promise.all(Array.from({ length: 40 }, (_, code) => notify(server, code, code)));
    await notify(server, "well", 1);
    await well.next();
    await until("the connections", () => stuck.pushes.length >= 32);
    assert.equal(stuck.pushes.length, 32);
    stuck.answer = 201;
    await until("every push to be answered", () => new Set(texts(stuck).slice(32)).size === 40);
    assert.match(server.output, /cannot push to .*: no answer/);
  });

  test("a service with a certificate that nobody vouches for gets nothing", async (context) => {
    const pem = execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=push", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "-"], { stdio: "pipe" });
    const impostor = createServer({ key: pem, cert: pem });
    await once(impostor.listen(0, "127.0.0.1"), "listening");
    context.after(() => impostor.close());
    const endpoint = `https://127.0.0.1:${impostor.address().port}`;
    const [server, service] = await start(context, ["--push-service", endpoint]);
    const outcome = Promise.race([once(impostor, "tlsClientError").then(([error]) => error.code), once(impostor, "secureConnection")]);
    const subscription = { ...service.subscribe().subscription, endpoint };
    await ask(server, "1", { subscribe: { slot: 0, subscription }, notify: { slot: 0, topic: topic(1) } });
    assert.match(await outcome, /ALERT/);
  });

  test("servers that start at once share one private key, and bad options are explained", async (context) => {
    const file = join(scratchFolder(), "key");
    const servers = await Promise.all(Array.from({ length: 6 }, () => startServer(context, ["--push-key", file])));
    const [shared, ...others] = new Set(await Promise.all(servers.map(keyOf)));
    assert.deepEqual([Buffer.from(shared, "base64url").length, others, statSync(file).mode & 0o777], [65, [], 0o600]);
    assert.notEqual(await keyOf(await startServer(context, [])), shared);
    writeFileSync(file, "words");
    await assert.rejects(startServer(context, ["--push-key", file]), /cannot use .*key: it is not a push key/);
    await assert.rejects(startServer(context, ["--push-key", join(file, "key")]), /cannot use .*key: Not a directory/);
    for (const url of ["http://push.example", "push.example", "https://push.example/path"]) {
      await assert.rejects(startServer(context, ["--push-service", url]), /expected https:/);
    }
  });
});

test("pushes past the server's rate are late, and none is lost", async (context) => {
  const [server, service] = await start(context, ["--joins-per-minute", "0"]);
  const device = service.subscribe(await keyOf(server));
  const codes = Array.from({ length: 500 }, (_, code) => code);
  for (const code of codes) await ask(server, code, { subscribe: { slot: 0, subscription: device.subscription } });
  const started = performance.now();
  await Promise.all(codes.map((code) => notify(server, code, code)));
  await until("every push", () => device.pushes.length === codes.length);
  // A hundred at once, and a hundred more each second.
  assert.ok(device.pushes.at(-1).at - started >= 4000);
});
