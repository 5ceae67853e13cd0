// What a chat shows for a link to the site.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { PNG } from "pngjs";
import { BOUND_WASM, SITE, scratchFolder } from "./support/common.js";
import { startServer } from "./support/server.js";

const PREVIEWER = { "user-agent": "facebookexternalhit/1.1; kakaotalk-scrap/1.0", "accept-encoding": "gzip, br" };
const property = (page, name) => page.match(`<meta property="og:${name}" content="([^"]*)"`)?.[1];
const built = readFileSync(join(SITE, "index.html"), "utf8");

async function ask(server, path, headers) {
  const [response] = await once(get(server.url, { path, headers: { ...PREVIEWER, ...headers } }), "response");
  return Object.assign(response, { page: await text(response) });
}

test("a previewer gets a title and the picture's whole address, wherever the site is", async (context) => {
  const root = scratchFolder();
  cpSync(SITE, join(root, "games/janggi"), { recursive: true });
  const server = await startServer(context, ["--web", root]);
  for (const path of ["/games/janggi/", "/games/janggi/index.html?from=chat"]) {
    const { page, headers } = await ask(server, path, { range: "bytes=0-100" });
    assert.equal(property(page, "title"), "Janggi 장기");
    assert.equal(page.replace(`${server.url}games/janggi/`, ""), built);
    assert.match(headers["content-security-policy"], /frame-ancestors/);
    const picture = PNG.sync.read(Buffer.from(await (await fetch(property(page, "image"))).arrayBuffer()));
    assert.deepEqual([picture.width, picture.height].map(String), [property(page, "image:width"), property(page, "image:height")]);
  }
  const { page } = await ask(server, "/games/janggi/", { host: "example.org", "x-forwarded-proto": "https" });
  assert.match(property(page, "image"), /^https:\/\/example\.org\/games\/janggi\/files\//);
  assert.equal((await ask(server, "/elsewhere/")).statusCode, 404);
  // A chat would link to this, and lose the room's code.
  assert.equal(property(page, "url"), undefined);
});

test("a browser gets the compressed page, and a strange host is never written into it", async (context) => {
  const server = await startServer(context, ["--web", SITE]);
  for (const headers of [{ "upgrade-insecure-requests": "1" }, { "sec-fetch-dest": "empty" }]) {
    assert.equal((await ask(server, "/", headers)).headers["content-encoding"], "br");
  }
  for (const host of ['a"><b>', "a&b", "a'b", "user@a", "a/b", "a b"]) {
    assert.ok((await ask(server, "/", { host, "accept-encoding": "identity" })).page === built, host);
  }
});

test("--site gives a static host the picture's address, and players never fetch it", async (context) => {
  const folder = scratchFolder();
  const build = (site) => execFileSync("node", ["scripts/site/assemble.js", "--quick", "--wasm", BOUND_WASM, "--out", folder, "--site", site], { stdio: "pipe" });
  assert.throws(() => build("example.org"), /not an http or https address/);
  build("https://example.org/janggi");
  const { page } = await ask(await startServer(context, ["--web", folder]), "/");
  assert.equal(property(page, "image"), `https://example.org/janggi/${property(built, "image")}`);
  assert.ok(!readFileSync(join(folder, "service-worker.js"), "utf8").includes("preview"));
});
