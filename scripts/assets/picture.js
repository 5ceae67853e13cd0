// What the icons and the link preview share: an ivory piece, and a renderer that has the game's fonts.
import { fileURLToPath } from "node:url";
import { Resvg } from "@resvg/resvg-js";
import { OCTAGON } from "../site/board-picture.js";

const FONTS = ["pieces-cho", "pieces-han", "common-bold", "common-regular"];

/** A blank piece, 100 wide about the origin. */
export const PIECE = `<g id="piece">
  <path d="${OCTAGON}" transform="translate(0 3.5)" fill="#9c8759"/>
  <path d="${OCTAGON}" fill="#faf4e3"/>
  <path d="${OCTAGON}" transform="scale(.9)" fill="none" stroke="#cdbd96"/>
</g>`;

/**
 * @param {string} viewBox
 * @param {string} picture SVG elements
 * @param {number} width in pixels
 */
export function png(viewBox, picture, width) {
  const fontFiles = FONTS.map((name) => fileURLToPath(new URL(`../../assets/fonts/${name}.ttf`, import.meta.url)));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" text-anchor="middle">${picture}</svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false, fontFiles }, fitTo: { mode: "width", value: width } }).render().asPng();
}
