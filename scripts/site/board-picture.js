// The board that the page shows while the game loads, as SVG with the pieces' own fonts.
// It must be there before any WebAssembly is, and be small, so it does not come from crates/picture.
import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

// `extent` is a character's longer side, where its piece is 100 wide.
const SIDES = {
  Han: { ink: "#b3261e", extent: 63, rows: { 0: "車馬象士 士象馬車", 1: "    漢", 2: " 包     包", 3: "兵 兵 兵 兵 兵" } },
  Cho: { ink: "#0b5c73", extent: 70, rows: { 9: "車馬象士 士象馬車", 8: "    楚", 7: " 包     包", 6: "卒 卒 卒 卒 卒" } },
};
export const OCTAGON = "M21-50 50-21V21L21 50H-21L-50 21V-21L-21-50Z";
export const [WIDTH, HEIGHT] = [940, 958];
const [LEFT, TOP] = [80, 75];

/** @param {string} character */
const sizeOf = (character) => ("漢楚".includes(character) ? 1 : "士兵卒".includes(character) ? 0.7 : 0.86);

/** @param {string} side */
const sideNamed = (side) => (side === "Cho" ? SIDES.Cho : SIDES.Han);

/** @param {string} side */
const lettering = (side) => `font-size="${sideNamed(side).extent}" font-family="Janggi ${side}" fill="${sideNamed(side).ink}"`;

/**
 * A character for a piece 100 wide about the origin. In both fonts it is centred in an em that stands on the baseline.
 * @param {string} side Cho or Han
 * @param {string} character
 */
export function inscription(side, character) {
  return `<text y="${sideNamed(side).extent / 2}" ${lettering(side)}>${character}</text>`;
}

/** The lines and the pieces. It needs a `#piece` to draw under each character, and text anchored at its middle. */
export function openingPosition() {
  const files = Array.from({ length: 9 }, (_, file) => `M${LEFT + 100 * file} ${TOP}v828`);
  const ranks = Array.from({ length: 10 }, (_, row) => `M${LEFT} ${TOP + 92 * row}h800`);
  const palaces = [0, 7].map((row) => `M${LEFT + 300} ${TOP + 92 * row}l200 184m0-184l-200 184`);
  const pieces = Object.entries(SIDES).map(([side, { extent, rows }]) => {
    const own = Object.entries(rows).flatMap(([row, characters]) =>
      [...characters].map((character, file) => {
        if (character === " ") return "";
        const place = `translate(${LEFT + 100 * file} ${TOP + 92 * Number(row)})scale(${sizeOf(character)})`;
        return `<g transform="${place}"><use href="#piece"/><text y="${extent / 2}">${character}</text></g>`;
      }),
    );
    return `<g ${lettering(side)}>${own.join("")}</g>`;
  });
  return `<path d="${[...files, ...ranks, ...palaces].join("")}" stroke="#4a3114" stroke-width="2"/>${pieces.join("")}`;
}

export function boardPicture() {
  return `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true" text-anchor="middle">
<defs><path id="piece" d="${OCTAGON}" fill="#f8f1de" stroke="#b5a077" stroke-width="2"/></defs>
<rect width="${WIDTH}" height="${HEIGHT}" rx="16" fill="#e4bb78"/>
${openingPosition()}</svg>`;
}

export async function boardFonts() {
  const faces = Object.entries(SIDES).map(async ([side, { rows }]) => {
    const font = readFileSync(`assets/fonts/pieces-${side.toLowerCase()}.ttf`);
    const packed = await subsetFont(font, Object.values(rows).join(""), { targetFormat: "woff2" });
    return `@font-face{font-family:Janggi ${side};src:url(data:font/woff2;base64,${packed.toString("base64")})}`;
  });
  return (await Promise.all(faces)).join("");
}
