import { test } from "node:test";
import { MATE, SITE } from "../support/common.js";
import { openFirefox, openWebKit, siteThatRecordsErrors } from "../support/drivers.js";
import { arrange, invite, play } from "../support/match.js";
import { Network } from "../support/network.js";
import { OtherVisitor } from "../support/other-browser.js";
import { startServer } from "../support/server.js";

for (const [name, open, site] of [["Firefox", openFirefox, SITE], ["WebKitGTK", openWebKit, siteThatRecordsErrors()]]) {
  test(`${name} plays a game across a reload, gets the computer's move, and joins a room`, async (context) => {
    const network = new Network(context, "203.0.113");
    const { url } = await startServer(context, ["--web", site], `${network.address}:8080`);
    const visitor = await OtherVisitor.arrive(context, open);
    await visitor.open(url);
    await visitor.startGame();
    for (const [index, move] of MATE.entries()) {
      if (index === 2) {
        await visitor.reload();
        await visitor.sees("han", "f9");
      }
      await visitor.move(move);
      await visitor.hears(move.join(" to "));
    }
    await visitor.titled("Cho wins");
    await visitor.sees("cho", "d10");
    await visitor.keep(`${name}-mate`);

    await visitor.page.evaluate(() => history.go(-history.state.depth));
    await visitor.choose("Play the computer", "Play Han", "Next", "Start");
    await visitor.titled("Your move");

    const host = await network.desktop();
    await host.launch("--server", url);
    const link = await invite(host);
    await visitor.go("about:blank");
    await visitor.open(link);
    await arrange(host, visitor);
    await play(host, visitor, 0, 1);
    await visitor.sees("cho", "a2", true);
    await visitor.keep(`${name}-room`);
    await visitor.checkErrorsAreSeen();
  });
}
