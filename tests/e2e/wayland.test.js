import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/common.js";
import { findBoard, showsLine, sideOn } from "./support/sight.js";
import { Weston } from "./support/weston.js";

test("on Wayland the window opens without X11, draws the board, and plays a click and a drag", async (context) => {
  const desktop = await Weston.start(context);
  await desktop.launch();
  // Weston sends keys only to a window that has drawn.
  await until("the start screen", () => showsLine(desktop.look(), 0xe2b866));
  assert.deepEqual(desktop.xWindows("Janggi"), []);
  // A desktop finds the icon by this name, in janggi.desktop.
  assert.match(desktop.protocol, /xdg_toplevel.\d+\.set_app_id\("janggi"\)/);

  desktop.confirm(3);
  await desktop.titled("Cho to move");
  await desktop.move(["a1", "a2"]);
  await desktop.titled("Han to move");
  await desktop.move(["i10", "i8"], { drag: true });
  await desktop.titled("Cho to move");
  // Weston draws the pointer, which would cover the piece.
  desktop.xdotool("mousemove", 2, 2);
  await until("both chariots where they went", () => {
    const image = desktop.look();
    const board = findBoard(image);
    return board && ["a1", "a2", "i10", "i8"].map((point) => sideOn(image, board, point)).join() === ",cho,,han";
  });
  desktop.keep("desktop-wayland");
  assert.doesNotMatch(desktop.errors, /panicked/);
});
