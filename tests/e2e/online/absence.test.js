import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../support/browser.js";
import { MATE, SITE, scratchFolder, until } from "../support/common.js";
import { arrange, invite, joinRoom, play, scan, withoutSecret } from "../support/match.js";
import { Network } from "../support/network.js";
import { startServer } from "../support/server.js";

test("a desktop and a phone play by mailbox, through a killed server", async (context) => {
  const network = new Network(context, "203.0.113");
  const data = scratchFolder();
  const serve = () => startServer(context, ["--web", SITE, "--data", data], `${network.address}:8080`);
  const server = await serve();
  const [cho, han] = [await network.desktop(), await network.visitor(PHONE)];
  await cho.launch("--server", server.url);
  await han.open(await invite(cho));
  await arrange(cho, han);
  await play(cho, han, 0);
  await cho.kill();

  await server.stop();
  await han.titled("Server unreachable");
  await han.move(MATE[1], { flipped: true });
  await han.hears("Not sent yet");
  await han.keep("online-not-sent");
  const second = await serve();
  await han.hears("Sent. It waits");
  await Promise.all([han.shows("This browser cannot notify you"), han.button("Tell your friend").waitFor()]);
  await han.keep("online-sent");
  await han.find("Leave room");
  await han.choose("Leave room");
  await han.button(/Your friend’s move/).waitFor();
  await han.page.goto("about:blank");

  await second.stop("SIGKILL");
  await serve();
  await cho.launch();
  await cho.titled("Your move");
  await cho.move(MATE[2]);
  await until("the move to be made", () => !cho.title().includes("Your move"));
  await han.open(server.url);
  await han.button(/Your move/).waitFor();
  await cho.kill();
  await han.keep("online-start");
  await han.choose(/Your move/);
  await han.sees("cho", "d2", true);
  await han.choose("Resign", "Han resigns");
  await han.titled("You lost");
  await han.shows("Sent");
  await han.page.goto("about:blank");
  await cho.launch();
  await cho.titled("You won");
  cho.keep("online-won");
});

test("a seat stays with its player: by their own link, on another device, and by asking", async (context) => {
  const network = new Network(context, "203.0.113");
  const { url } = await startServer(context, ["--web", SITE], `${network.address}:8080`);
  const [cho, han] = [await network.visitor(), await network.visitor(PHONE)];
  await cho.open(url);
  const invitation = await invite(cho);
  const link = withoutSecret(invitation);
  const code = link.slice(-8);

  await context.test("the host leaves the empty lobby and returns, and opens the link in another tab", async () => {
    await cho.choose("Leave room", "Play online");
    assert.equal(await cho.page.getByRole("textbox", { name: "Code or link" }).getAttribute("inputmode"), "numeric");
    await cho.choose("Back");
    await joinRoom(cho, code);
    await cho.titled("Waiting for your friend");
    const tab = await cho.newTab();
    await tab.open(link);
    await Promise.all([tab.titled("Waiting for your friend"), cho.titled("In another tab")]);
    await tab.choose("Join as the friend");
    await tab.titled("Han, choose");
    await tab.choose("Leave", "Leave room");
    await tab.page.close();
  });

  await context.test("the friend comes, and they greet each other", async () => {
    await han.profile.addInitScript(() => {
      const request = async () => ((window.locks = (window.locks ?? 0) + 1), { release: () => window.locks-- });
      Object.defineProperty(navigator, "wakeLock", { value: { request } });
    });
    await han.open(invitation);
    await arrange(cho, han);
    await play(cho, han, 0);
    assert.equal(await han.page.evaluate(() => window.locks), 1);
    await cho.find(/^Room \d/);
    await cho.choose("Your name");
    await cho.page.getByRole("textbox", { name: "Nickname" }).fill("<i>할아버지</i>");
    await cho.press("Enter");
    await cho.find("Say");
    await cho.choose("Hello!");
    await han.hears("<i>할아버지</i>: Hello!");
    await han.keep("online-phrase");
  });

  const other = await network.visitor();
  await context.test("the friend goes on with another device, while the host is away", async () => {
    await cho.page.goto("about:blank");
    await han.find(/^Room \d/);
    await han.choose("Continue on another device");
    const seat = await scan(han, "online-other-device");
    assert.match(seat, new RegExp(`^${link}&seat=`));
    await other.open(seat);
    await han.titled("On another device");
    await until("the screen to be let go", () => han.page.evaluate(() => window.locks === 0));
    await other.titled("Your move");
    assert.equal(other.page.url(), link);
    assert.ok(other.requests.every((request) => !request.url().split("#")[0].includes(seat.slice(-39, -7))));
    await other.move(MATE[1], { flipped: true });
    await other.hears("Sent. It waits");
    await Promise.all([other, han].map(({ page }) => page.goto("about:blank")));
    await han.open(seat);
    await han.hears("has been used or ended");
    await han.page.goto("about:blank");
  });

  await context.test("someone with only the code asks for the seat, and the old device is told", async () => {
    const asker = await network.visitor(PHONE);
    await Promise.all([cho.open(link), asker.open(link)]);
    await asker.titled("Seat taken");
    await asker.choose("Ask for the seat");
    await asker.hears("Tell your friend this number");
    await cho.shows((await asker.announced()).at(-1).match(/\d{6}/)[0]);
    await cho.keep("online-seat-request");
    await cho.choose("Let in", "Tap again to let them in");
    await play(cho, asker, 2, 3);
    await other.open(link);
    await other.titled("Seat given away");
  });
});

test("a name's font that cannot be fetched is reported once, and the game goes on", async (context) => {
  const network = new Network(context, "203.0.113");
  const { url } = await startServer(context, ["--web", SITE], `${network.address}:8080`);
  const cho = await network.visitor();
  const han = await network.visitor({ ...PHONE, serviceWorkers: "block" });
  await han.page.route("**/records.*.ttf", (route) => route.abort());
  await cho.open(url);
  await han.open(await invite(cho));
  await arrange(cho, han);
  await cho.find(/^Room \d/);
  await cho.choose("Your name");
  await cho.page.getByRole("textbox", { name: "Nickname" }).fill("张伟 ひろし 김 👍🏽");
  await cho.press("Enter");
  await han.hears("could not be downloaded");
  await han.choose("Close");
  await play(cho, han, 0, 1);
  assert.equal(await han.button("Close").count(), 0);

  await han.page.unrouteAll();
  const emoji = han.page.waitForResponse("**/emoji.*.ttf");
  await han.reload();
  await (await emoji).finished();
  await play(cho, han, 2);
  await han.keep("online-nickname");
});
