// A push service on loopback, and the browsers that subscribe to it. Like a real one it checks VAPID (RFC 8292),
// and like a browser it decrypts (RFC 8291).
import assert from "node:assert/strict";
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { until } from "./common.js";

const decode = (text) => Buffer.from(text, "base64url");
const hkdf = (salt, secret, info, length) => Buffer.from(hkdfSync("sha256", secret, salt, info, length));

/** Gives the token's claims. */
function checkVapid(authorization, serverKey, origin) {
  const [, head, claims, signature, key] = authorization.match(/^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/);
  assert.equal(key, serverKey, "the key is not the one that was subscribed with");
  const [x, y] = [1, 33].map((start) => decode(key).toString("base64url", start, start + 32));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  assert.equal(JSON.parse(decode(head)).alg, "ES256");
  assert.ok(verify("sha256", Buffer.from(`${head}.${claims}`), { key: publicKey, dsaEncoding: "ieee-p1363" }, decode(signature)), "a wrong signature");
  const { aud, exp, sub } = JSON.parse(decode(claims));
  const hoursLeft = (exp - Date.now() / 1000) / 3600;
  assert.equal(aud, origin);
  assert.ok(hoursLeft > 0 && hoursLeft <= 24, `the token lasts ${hoursLeft} hours`);
  assert.match(sub, /^(https:\/\/|mailto:)./);
  return { aud, exp, sub };
}

/** `browser` is its ECDH key pair. */
export function decrypt(body, browser, auth) {
  const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 21 + body[20]), body.subarray(21 + body[20])];
  assert.ok(record.length <= body.readUInt32BE(16), "more than one record");
  const secret = hkdf(auth, browser.computeSecret(sender), Buffer.concat([Buffer.from("WebPush: info\0"), browser.getPublicKey(), sender]), 32);
  const cipher = createDecipheriv("aes-128-gcm", hkdf(salt, secret, "Content-Encoding: aes128gcm\0", 16), hkdf(salt, secret, "Content-Encoding: nonce\0", 12));
  const padded = Buffer.concat([cipher.setAuthTag(record.subarray(-16)).update(record.subarray(0, -16)), cipher.final()]);
  const end = padded.findLastIndex((byte) => byte !== 0);
  assert.equal(padded[end], 2, "no delimiter");
  return padded.toString("utf8", 0, end);
}

/** Gives its `origin`, the `options` by which janggi-server may call it, and `subscribe`. */
export async function startPushService(context) {
  const handlers = new Map();
  const listener = createServer(async (request, response) => {
    const [handle, body] = [handlers.get(request.url), await buffer(request)];
    const answer = handle ? handle(request, body) : 404;
    if (answer !== "hang") response.writeHead(...[answer].flat()).end();
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  context.after(() => (listener.close(), listener.closeAllConnections()));
  const origin = `http://127.0.0.1:${listener.address().port}`;

  /** A browser that has subscribed with the server's key, in base64url. */
  function subscribe(serverKey) {
    const [path, browser, auth] = [`/push/${randomBytes(12).toString("hex")}`, createECDH("prime256v1"), randomBytes(16)];
    let [taken, fault] = [0, null];
    const device = {
      /** As a mailbox request takes it. */
      subscription: { endpoint: origin + path, p256dh: browser.generateKeys("base64url"), auth: auth.toString("base64url") },
      /** What the service answers: a status, `[status, headers]` or "hang". */
      answer: 201,
      /** Every sound push so far, whatever it was answered: `{ text, headers, claims, at }`. */
      pushes: [],
      /** Waits for the next push, and gives its plaintext. It rejects once one has been unsound. */
      async next() {
        await until("a push", () => fault ?? device.pushes[taken]);
        if (fault) throw fault;
        return device.pushes[taken++].text;
      },
    };
    handlers.set(path, ({ method, headers }, body) => {
      try {
        assert.deepEqual([method, headers["content-encoding"]], ["POST", "aes128gcm"]);
        assert.match(headers.ttl, /^\d+$/);
        assert.match(headers.topic, /^[\w-]{1,32}$/);
        const claims = checkVapid(headers.authorization, serverKey, origin);
        device.pushes.push({ text: decrypt(body, browser, auth), headers, claims, at: performance.now() });
        return device.answer;
      } catch (error) {
        fault = error;
        return 403;
      }
    });
    return device;
  }

  return { origin, options: ["--push-service", origin], subscribe };
}
