// Draws the app's icon, Han's general on the board, into assets/icons.
import { writeFileSync } from "node:fs";
import { inscription } from "../site/board-picture.js";
import { PIECE, png } from "./picture.js";

const output = new URL("../../assets/icons/", import.meta.url);
// The piece stays inside the circle that launchers may crop an icon to.
const picture = `<rect x="-72" y="-72" width="144" height="144" fill="#e4bb78"/>
  <path d="M-72 0H72M0-72V72M-72-72 72 72M72-72-72 72" stroke="#4a3114" stroke-width="1.5"/>
  ${PIECE}${inscription("Han", "漢")}`;

for (const size of [192, 512]) writeFileSync(new URL(`icon-${size}.png`, output), png("-72 -72 144 144", picture, size));

/**
 * An .icns file and each picture in it have the same form: a type, the whole length, then the content.
 * @param {string} type
 * @param {Buffer} content
 */
function chunk(type, content) {
  const head = Buffer.alloc(8, type);
  head.writeUInt32BE(head.length + content.length, 4);
  return Buffer.concat([head, content]);
}

// macOS does not crop an icon, so this one brings its own round corners and margin.
const rounded = `<clipPath id="tile"><rect x="-72" y="-72" width="144" height="144" rx="32"/></clipPath><g clip-path="url(#tile)">${picture}</g>`;
const ICNS_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };
const pictures = Object.entries(ICNS_SIZES).map(([type, size]) => chunk(type, png("-89.5 -89.5 179 179", rounded, size)));
writeFileSync(new URL("janggi.icns", output), chunk("icns", Buffer.concat(pictures)));
