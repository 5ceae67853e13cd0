import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { SITE, program, scratchFolder } from "./support/common.js";
import { startServer } from "./support/server.js";

/** Unlike fetch, this sends the path exactly as given. */
const ask = (server, path, headers = {}) =>
  new Promise((resolve) => get(server.url, { path, headers }, (response) => resolve(response.destroy())));

test("each file has its type, encoding, caching and security headers", async (context) => {
  const server = await startServer(context, ["--web", SITE]);
  const hashed = (type) => `/files/${readdirSync(join(SITE, "files")).find((name) => name.endsWith(type))}`;
  for (const [path, type, caching] of [
    ["/", /^text\/html/, /no-cache/],
    ["/service-worker.js", /javascript/, /no-cache/],
    ["/manifest.webmanifest", /manifest\+json/, /no-cache/],
    [hashed(".wasm"), /^application\/wasm$/, /immutable/],
    [hashed(".ttf"), /^font\/ttf$/, /immutable/],
  ]) {
    for (const [accepted, encoding] of [["gzip, br", "br"], ["gzip", "gzip"], ["identity", undefined]]) {
      const { headers } = await ask(server, path, { "accept-encoding": accepted });
      assert.match(headers["content-type"], type);
      assert.match(headers["cache-control"], caching);
      assert.equal(headers["content-encoding"], encoding);
      assert.equal(headers.vary, "accept-encoding");
      assert.equal(headers["x-content-type-options"], "nosniff");
      assert.match(headers["content-security-policy"], /frame-ancestors 'none'/);
    }
  }
  const missing = await ask(server, "/files/janggi.000000000000.wasm");
  assert.deepEqual([missing.statusCode, missing.headers["cache-control"]], [404, "no-cache"]);
  assert.equal(await (await fetch(`${server.url}healthz`)).text(), "ok\n");
  assert.deepEqual(await server.stop("SIGTERM"), [0, null]);
});

test("nothing outside the site, and no hidden file, is served", async (context) => {
  const root = scratchFolder();
  mkdirSync(join(root, "site"));
  for (const name of ["secret", "site/.env", "site/open"]) writeFileSync(join(root, name), name);
  const server = await startServer(context, ["--web", join(root, "site")]);
  assert.equal((await ask(server, "/open")).statusCode, 200);
  for (const path of ["/../secret", "/%2e%2e/secret", "/..%2Fsecret", "/.env", "/%2Eenv"]) {
    assert.equal((await ask(server, path)).statusCode, 404, path);
  }
});

test("a missing folder or a busy port is explained", async (context) => {
  const { url } = await startServer(context, []);
  for (const [options, words] of [[["--web", "no-such"], /no such folder/], [["--listen", new URL(url).host], /cannot listen on/]]) {
    const run = spawnSync(program("janggi-server"), options, { encoding: "utf8", timeout: 60_000 });
    assert.match(run.stderr, words);
    assert.ok(run.status > 0);
  }
});

test("the download names no folder of the machine that built it", () => {
  const wasm = readdirSync(join(SITE, "files")).find((name) => name.endsWith(".wasm"));
  assert.ok(!readFileSync(join(SITE, "files", wasm)).includes(`${process.env.HOME}/.`));
});
