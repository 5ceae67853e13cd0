// The traditional set's characters, as the fonts hold them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Resvg } from "@resvg/resvg-js";
import { PNG } from "pngjs";
import { inscription } from "../../scripts/site/board-picture.js";

const PIXELS = 200;

/** The inked points of a character, where its piece is 1 wide about the origin. */
function inkOf(side, character) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" text-anchor="middle">${inscription(side, character)}</svg>`;
  const font = { loadSystemFonts: false, fontFiles: [`assets/fonts/pieces-${side.toLowerCase()}.ttf`] };
  const { pixels } = new Resvg(svg, { font, fitTo: { mode: "width", value: PIXELS } }).render();
  const points = [];
  for (let at = 0; at < PIXELS * PIXELS; at++) {
    if (pixels[4 * at + 3] > 127) points.push([at % PIXELS, Math.floor(at / PIXELS)].map((place) => (place + 0.5) / PIXELS - 0.5));
  }
  return points;
}

for (const [side, characters, extent] of [["Cho", "楚車包馬象士卒", 0.7], ["Han", "漢車包馬象士兵", 0.63]]) {
  test(`${side}'s characters are broad and bold, and stay inside the piece's border`, () => {
    for (const character of characters) {
      const ink = inkOf(side, character);
      for (const axis of [0, 1]) {
        const places = ink.map((point) => point[axis]);
        assert.ok(Math.max(...places) - Math.min(...places) > 0.8 * extent, `${character} is narrow or flat`);
      }
      const share = ink.length / (PIXELS * extent) ** 2;
      assert.ok(share > 0.28 && share < 0.5, `${character} inks ${share} of its square`);
      assert.ok(ink.every(([x, y]) => (Math.abs(x) + Math.abs(y)) / Math.SQRT2 < 0.44), `${character} crosses the border`);
    }
  });
}

test("the link preview has the size that chats show", () => {
  const file = readFileSync("assets/icons/preview.png");
  const { width, height } = PNG.sync.read(file);
  assert.deepEqual([width, height], [1200, 630]);
  assert.ok(file.length < 150_000);
});
