// The board that the page shows while the game loads, as SVG with the pieces' own fonts.
import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

const SIDES = {
  han: { ink: "#b3261e", rows: { 0: "車馬象士 士象馬車", 1: "    漢", 2: " 包     包", 3: "兵 兵 兵 兵 兵" } },
  cho: { ink: "#0b5c73", rows: { 9: "车马象士 士象马车", 8: "    楚", 7: " 包     包", 6: "卒 卒 卒 卒 卒" } },
};
const OCTAGON = "M21-50 50-21V21L21 50H-21L-50 21V-21L-21-50Z";

/** @param {string} character */
const sizeOf = (character) => ("漢楚".includes(character) ? 0.94 : "士兵卒".includes(character) ? 0.6 : 0.77);

export function boardPicture() {
  const files = Array.from({ length: 9 }, (_, file) => `M${70 + 100 * file} 65v828`);
  const ranks = Array.from({ length: 10 }, (_, row) => `M70 ${65 + 92 * row}h800`);
  const palaces = [65, 709].map((top) => `M370 ${top}l200 184m0-184l-200 184`);
  const pieces = Object.entries(SIDES).flatMap(([side, { ink, rows }]) =>
    Object.entries(rows).flatMap(([row, characters]) =>
      [...characters].map((character, file) => {
        if (character === " ") return "";
        const place = `translate(${70 + 100 * file} ${65 + 92 * Number(row)})scale(${sizeOf(character)})`;
        const text = `<text y="24" font-family="${side}" fill="${ink}" stroke="${ink}">${character}</text>`;
        return `<g transform="${place}"><use href="#piece"/>${text}</g>`;
      }),
    ),
  );
  return `<svg viewBox="0 0 940 958" aria-hidden="true" font-size="66" text-anchor="middle" stroke-width="2">
<defs><path id="piece" d="${OCTAGON}" fill="#f8f1de" stroke="#b5a077"/></defs>
<rect width="940" height="958" rx="16" fill="#e4bb78"/>
<path d="${[...files, ...ranks, ...palaces].join("")}" stroke="#4a3114"/>${pieces.join("")}</svg>`;
}

export async function boardFonts() {
  const faces = Object.entries(SIDES).map(async ([side, { rows }]) => {
    const font = readFileSync(`assets/fonts/pieces-${side}.ttf`);
    const packed = await subsetFont(font, Object.values(rows).join(""), { targetFormat: "woff2" });
    return `@font-face{font-family:${side};src:url(data:font/woff2;base64,${packed.toString("base64")})}`;
  });
  return (await Promise.all(faces)).join("");
}
