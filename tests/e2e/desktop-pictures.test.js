import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { ScreenReader } from "./support/at-spi.js";
import { Desktop } from "./support/desktop.js";

test("a picture is copied as an image, saved as the same, and copied as SVG", async (context) => {
  const desktop = await Desktop.start(context);
  const reader = await ScreenReader.start(context, desktop);
  await desktop.launch("#game=AQEAABoNEROs_lg");
  for (const name of [/^Export$/, /^Picture$/]) await reader.press(name);
  await reader.find(/^The file is ready/);
  await reader.press(/^Copy$/);
  await reader.find(/^Copied$/);
  const copied = spawnSync("xclip", ["-out", "-selection", "clipboard", "-target", "image/png"], { env: desktop.env, maxBuffer: 1 << 24 });

  // There is no file dialog here, so it goes to the home folder.
  await reader.press(/^Save$/);
  await reader.find(/^The file is in your Downloads folder/);
  const name = readdirSync(desktop.folder).find((it) => it.endsWith(".png"));
  assert.ok(PNG.sync.read(readFileSync(join(desktop.folder, name))).data.equals(PNG.sync.read(copied.stdout).data));

  for (const name of [/^Close$/, /^SVG$/]) await reader.press(name);
  await reader.find(/^The file is ready/);
  await reader.press(/^Copy$/);
  await reader.find(/^Copied$/);
  assert.match(desktop.clipboard(), /^<svg /);
});
