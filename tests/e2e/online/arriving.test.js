// A friend who has opened a room's link, and is still loading the game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../support/browser.js";
import { SITE } from "../support/common.js";
import { invite } from "../support/match.js";
import { Network } from "../support/network.js";
import { startServer } from "../support/server.js";

const knocks = (visitor) => visitor.requests.filter((request) => request.url().endsWith("/knock")).length;

/** Opens a link as far as the cover, and gives the download that is held up. */
async function begin(visitor, link) {
  await visitor.page.goto("about:blank");
  const asked = new Promise((resolve) => visitor.page.route("**/*.wasm", resolve, { times: 1 }));
  await visitor.go(link);
  return asked;
}

test("the host sees a friend on their way until they give up, or arrive", async (context) => {
  const network = new Network(context, "203.0.113");
  const { url } = await startServer(context, ["--web", SITE], `${network.address}:8080`);
  const [host, friend] = [await network.visitor(PHONE), await network.visitor({ ...PHONE, locale: "ko" })];
  await host.open(url);
  const link = await invite(host);
  const [code] = link.match(/\d{8}/);

  await host.reload();
  await host.titled("Waiting for your friend");
  await begin(friend, `${link}&server=https://elsewhere.example/`);
  await begin(friend, `${link}&seat=1`);
  assert.deepEqual([knocks(host), knocks(friend)], [0, 0]);

  const download = await begin(friend, link);
  await friend.page.getByText(`${code.slice(0, 4)} ${code.slice(4)} 방에 들어갑니다`).waitFor();
  await host.titled("Your friend is on their way");
  await Promise.all([host.keep("on-their-way"), friend.keep("joining")]);
  await download.abort();
  await host.titled("Waiting for your friend");

  const again = await begin(friend, link);
  await host.titled("on their way");
  await again.continue();
  await friend.playable();
  await friend.choose("다음");
  await host.titled("Cho, choose");
});
