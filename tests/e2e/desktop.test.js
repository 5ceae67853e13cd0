import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { ScreenReader } from "./support/at-spi.js";
import { MATE, program, until } from "./support/common.js";
import { Desktop } from "./support/desktop.js";
import { findBoard, findPrimaryButton, sideOn } from "./support/sight.js";

test("the window plays to checkmate by clicks and drags, with no audio device", async (context) => {
  const desktop = await Desktop.start(context);
  await desktop.launch();
  desktop.confirm(3);
  for (const [index, move] of MATE.entries()) {
    await desktop.titled(index % 2 ? "Han to move" : "Cho to move");
    await desktop.move(move, { drag: index % 2 === 1 });
  }
  await desktop.titled("Cho wins");
  await until("the chariot on d10", () => {
    const image = desktop.look();
    const board = findBoard(image);
    return sideOn(image, board, "d10") === "cho" && sideOn(image, board, "f10") === "han" && !sideOn(image, board, "a1");
  });
  desktop.keep("desktop-checkmate");
});

test("killed in mid-game, it continues where it was", async (context) => {
  const desktop = await Desktop.start(context);
  await desktop.launch();
  desktop.confirm(3);
  for (const [index, move] of MATE.entries()) {
    await desktop.titled(index % 2 ? "Han to move" : "Cho to move");
    if (index === 3) {
      await desktop.kill();
      await desktop.launch();
      desktop.press("Return");
      await desktop.titled("Han to move");
    }
    await desktop.move(move);
  }
  await desktop.titled("Cho wins");
});

test("a double click on Next leaves Cho its own choice", async (context) => {
  const desktop = await Desktop.start(context);
  await desktop.launch();
  desktop.press("Return");
  await desktop.titled("Han, choose");
  // The title changes before the picture does.
  const next = await until("Next", () => findPrimaryButton(desktop.look()));
  desktop.xdotool("mousemove", next.x, next.y, "click", "--repeat", 2, "--delay", 120, 1);
  await desktop.titled("Cho, choose");
  // Keys are read after the clicks, so this shows where both have led.
  desktop.press("alt+Left");
  await desktop.titled("Han, choose");
});

test("a screen reader plays a whole game through AT-SPI, with no pointer", async (context) => {
  const desktop = await Desktop.start(context);
  const reader = await ScreenReader.start(context, desktop);
  await desktop.launch();
  for (const name of [/^On one device$/, /^Next$/, /^Start$/]) await reader.press(name);
  await reader.focused(/^e2, Cho general$/);
  desktop.press("Down", "Left", "Left", "Left", "Left", "Return");
  await reader.focused(/^a1, Cho chariot, picked up$/);
  await reader.press(/^a2, can move here$/);
  await reader.find(/^Cho chariot a1 to a2/);
  for (const [from, to] of MATE.slice(1, -1)) {
    await reader.press(new RegExp(`^${from}, `));
    await reader.press(new RegExp(`^${to}, can move here`));
  }
  await reader.find(/^Han general e9 to f10/);
  desktop.press("slash");
  await reader.focused(/^Move$/);
  desktop.xdotool("type", "Rxd10");
  desktop.press("Return");
  await reader.find(/takes Han guard\nCho wins/);
});

test("with no display or no graphics it says so and exits", async (context) => {
  const { env } = await Desktop.start(context);
  for (const [change, words] of [
    [{ DISPLAY: undefined }, /cannot open a window/],
    [{ DISPLAY: ":65000", LANG: "ko_KR.UTF-8" }, /창을 열 수 없습니다/],
    [{ VK_DRIVER_FILES: "none", VK_ICD_FILENAMES: "none", WGPU_BACKEND: "vulkan" }, /no usable graphics/],
  ]) {
    const run = spawnSync(program("janggi"), { env: { ...env, ...change }, encoding: "utf8", timeout: 90_000 });
    assert.match(run.stderr, words);
    assert.doesNotMatch(run.stderr, /panicked/);
    assert.equal(run.status, 1);
  }
});
