// Makes the traditional set's two fonts and the stamps' font, into assets/fonts. Each character is centred in the em and fills it.
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import subsetFont from "subset-font";
import { sweep } from "./brush.js";
import { CURSIVE } from "./cursive.js";
import { trace } from "./trace.js";

// Required, not imported, so that the type check passes without this folder's packages.
const svg2ttf = createRequire(import.meta.url)("svg2ttf");
const output = new URL("../../assets/fonts/", import.meta.url);
const yuji = new URL("node_modules/@fontsource/yuji-boku/", import.meta.url);
const EM = 512;
// What is added to the width of Yuji Boku's strokes, in hundredths of its em. A crowded character takes less.
const HAN_WEIGHTS = { 漢: 0.9, 車: 2.2, 包: 2.8, 馬: 1.8, 象: 0.8, 士: 5.4, 兵: 3.8 };
const STAMP_WEIGHTS = { 勝: 1.4, 敗: 1.4, 和: 2.2 };
const YUJI_COPYRIGHT = "Copyright 2021 The Yuji Project Authors. OFL-1.1";

/**
 * @param {string} file
 * @param {string} name
 * @param {string} description
 * @param {Record<string, string>} outlines by character
 * @param {string} copyright
 */
function writeFont(file, name, description, outlines, copyright) {
  const glyphs = Object.entries(outlines).map(([character, outline]) => `<glyph unicode="${character}" d="${outline}"/>`);
  const face = `<font-face font-family="Janggi ${name}" units-per-em="${EM}" ascent="${EM}" descent="0"/>`;
  const font = `<svg xmlns="http://www.w3.org/2000/svg"><font id="Janggi${name}" horiz-adv-x="${EM}">${face}${glyphs.join("")}</font></svg>`;
  // A fixed date makes every build give the same bytes.
  const { buffer } = svg2ttf(font, { ts: 0, copyright, description, url: " " });
  writeFileSync(new URL(file, output), buffer);
}

const cho = Object.fromEntries(Object.entries(CURSIVE).map(([character, strokes]) => [character, trace(strokes.map(sweep).join(""), EM)]));
writeFont("pieces-cho.ttf", "Cho", "Cho's pieces", cho, "MIT OR Apache-2.0");

/** @param {Record<string, number>} weights by character */
async function embolden(weights) {
  // The renderer reads fonts only from files, and not as WOFF2.
  const folder = mkdtempSync(join(tmpdir(), "janggi-pieces-"));
  const source = join(folder, "yuji-boku.ttf");
  const whole = readFileSync(new URL("files/yuji-boku-japanese-400-normal.woff2", yuji));
  writeFileSync(source, await subsetFont(whole, Object.keys(weights).join(""), { targetFormat: "sfnt" }));
  const outlines = Object.entries(weights).map(([character, weight]) => {
    // Written twice side by side, uprights gain weight while the gaps between stacked bars stay open.
    const ink = [0, 1.3].map((x) => `<text x="${x}" y="88" font-size="100" font-family="Yuji Boku" stroke="#000" stroke-width="${weight}" stroke-linejoin="round">${character}</text>`);
    return [character, trace(ink.join(""), EM, [source])];
  });
  rmSync(folder, { recursive: true });
  return Object.fromEntries(outlines);
}

writeFont("pieces-han.ttf", "Han", "Han's pieces", await embolden(HAN_WEIGHTS), YUJI_COPYRIGHT);
writeFont("stamps.ttf", "Stamps", "The results' stamps", await embolden(STAMP_WEIGHTS), YUJI_COPYRIGHT);
copyFileSync(new URL("LICENSE", yuji), new URL("LICENSE-yuji-boku.txt", output));
