// Draws the app's icon, Han's general on the board, into assets/icons.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Resvg } from "@resvg/resvg-js";

const assets = new URL("../../assets/", import.meta.url);
const OCTAGON = "M21-50 50-21V21L21 50H-21L-50 21V-21L-21-50Z";
// The piece stays inside the circle that launchers may crop an icon to.
const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-72 -72 144 144" shape-rendering="geometricPrecision">
  <rect x="-72" y="-72" width="144" height="144" fill="#e4bb78"/>
  <path d="M-72 0H72M0-72V72M-72-72 72 72M72-72-72 72" stroke="#4a3114" stroke-width="1.5"/>
  <path d="${OCTAGON}" transform="translate(0 3)" fill="#9c8759"/>
  <path d="${OCTAGON}" fill="#faf4e3"/>
  <path d="${OCTAGON}" transform="scale(.87)" fill="none" stroke="#cdbd96"/>
  <text y="24" text-anchor="middle" font-size="66" font-family="Yuji Boku" fill="#b3261e" stroke="#b3261e" stroke-width="1.4">漢</text>
</svg>`;

for (const size of [192, 512]) {
  const font = { loadSystemFonts: false, fontFiles: [fileURLToPath(new URL("fonts/pieces-han.ttf", assets))] };
  const image = new Resvg(picture, { font, fitTo: { mode: "width", value: size } }).render();
  writeFileSync(new URL(`icons/icon-${size}.png`, assets), image.asPng());
}
