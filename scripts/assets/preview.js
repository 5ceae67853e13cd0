// Draws the picture that a chat shows for a link to the game, into assets/icons.
import { writeFileSync } from "node:fs";
import { HEIGHT, WIDTH, inscription, openingPosition } from "../site/board-picture.js";
import { PIECE, png } from "./picture.js";

const generals = [["Cho", "楚", 190], ["Han", "漢", 410]].map(
  ([side, character, x]) => `<g transform="translate(${x} 245)scale(1.95)"><use href="#piece"/>${inscription(String(side), String(character))}</g>`,
);
const picture = `<defs>${PIECE}</defs>
  <rect width="1200" height="630" fill="#201c19"/>
  ${generals.join("")}
  <text x="300" y="462" font-family="Noto Sans KR" font-weight="700" font-size="88" fill="#e2b866">Janggi 장기</text>
  <g transform="translate(595 23)scale(.6)">
    <rect width="${WIDTH}" height="${HEIGHT}" transform="translate(8 7)" rx="20" fill="#e4bb78"/>${openingPosition()}
  </g>`;
writeFileSync(new URL("../../assets/icons/preview.png", import.meta.url), png("0 0 1200 630", picture, 1200));
