import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { MATE, program, until } from "./support/common.js";
import { Desktop } from "./support/desktop.js";
import { findBoard, sideOn } from "./support/sight.js";

test("the window plays to checkmate by clicks and drags, with no audio device", async (context) => {
  const desktop = await Desktop.start(context);
  await desktop.launch();
  desktop.press("Return", "Return", "Return");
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
