// Cuts the fonts down to the characters that the game uses, into assets/fonts.
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const root = new URL("../../", import.meta.url);
const output = new URL("assets/fonts/", root);
const LATIN = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index)) + "·×–’“”…•";
const FAMILIES = {
  ko: ["noto-sans-kr", "korean"],
  ja: ["noto-sans-jp", "japanese"],
  zh: ["noto-sans-sc", "chinese-simplified"],
};

/** Sentences that are never bold. Should one be, the game doubles the regular font for it. */
const PLAIN = /^(lesson-.*-(text|\d+)|(allows|misses|flaw|wins|purpose|task|cause|refused)-\S+) = .*$/gm;

/**
 * @param {string} language
 * @param {boolean} isBold
 */
function charactersOf(language, isBold) {
  const folder = new URL(`locales/${language}/`, root);
  // The browser draws the page's own text and a sheet's, in the system's fonts.
  const files = readdirSync(folder).filter((file) => !["page.ftl", "sheet.ftl"].includes(file));
  const text = files.map((file) => readFileSync(new URL(file, folder), "utf8"));
  const drawn = isBold ? text.join("").replace(PLAIN, "") : text.join("");
  return [...drawn].filter((character) => !LATIN.includes(character)).join("");
}

/**
 * @param {string} name
 * @param {string[]} source the family and the part of it that holds the characters
 * @param {number} weight
 * @param {string} characters
 */
async function subset(name, [family, part], weight, characters) {
  const folder = new URL(`node_modules/@fontsource/${family}/`, import.meta.url);
  const font = readFileSync(new URL(`files/${family}-${part}-${weight}-normal.woff2`, folder));
  const options = { targetFormat: /** @type {const} */ ("sfnt"), noLayoutClosure: true };
  writeFileSync(new URL(`${name}.ttf`, output), await subsetFont(font, characters, options));
  copyFileSync(new URL("LICENSE", folder), new URL(`LICENSE-${family}.txt`, output));
}

await subset("pieces-hanja", FAMILIES.ja, 700, "楚漢車包馬象士卒兵");
await subset("pieces-hangul", FAMILIES.ko, 700, "초한차포마상사졸병");
// Shown in every language: the language menu's names, and the move list's hanja.
// The last is one that Korean files can hold and the Korean font lacks.
await subset("common-hanja", FAMILIES.ja, 400, "日本語中文將車包馬象士卒兵隙");
// The common fonts have the pieces of the hangul notation, which every language offers.
for (const [style, weight] of Object.entries({ regular: 400, bold: 700 })) {
  await subset(`common-${style}`, FAMILIES.ko, weight, `${LATIN}한국어장기차포마상사졸병０１２３４５６７８９－`);
  for (const [language, family] of Object.entries(FAMILIES)) {
    const [name, characters] = [`${language}-${style}`, charactersOf(language, weight === 700)];
    // Korean text has an arrow and two hanja, which only the whole font has.
    if (language === "ko") await subsetOfWhole(name, "noto-sans-kr", "NotoSansKR", characters, weight === 700 ? "700Bold" : "400Regular");
    else await subset(name, family, weight, characters);
  }
}

const icons = [...readFileSync(new URL("src/ui/icons.rs", root), "utf8").matchAll(/\\u\{(\w+)\}/g)].map(([, code]) => parseInt(code, 16));
const lucide = new URL("node_modules/lucide-static/", import.meta.url);
const iconFont = readFileSync(new URL("font/lucide.ttf", lucide));
// Its ligatures, which spell the icons' names, make the subsetter fail.
const iconOptions = { targetFormat: /** @type {const} */ ("sfnt"), dropTables: ["GSUB"] };
writeFileSync(new URL("icons.ttf", output), await subsetFont(iconFont, String.fromCodePoint(...icons), iconOptions));
copyFileSync(new URL("LICENSE", lucide), new URL("LICENSE-lucide.txt", output));

/** @type {(first: number, last: number) => number[]} */
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
/** @type {(first: number, last: number) => string} */
const block = (first, last) => String.fromCodePoint(...span(first, last));

/**
 * Every character that a two-byte encoding makes of these bytes.
 * @param {string} encoding
 * @param {number[]} leads
 * @param {number[]} trails
 */
function repertoire(encoding, leads, trails = span(0xa1, 0xfe)) {
  return new TextDecoder(encoding).decode(new Uint8Array(leads.flatMap((lead) => trails.flatMap((trail) => [lead, trail]))));
}

/**
 * These packages have each font whole, where @fontsource splits it over a hundred files.
 * @param {string} name
 * @param {string} family
 * @param {string} stem the family's name in its files
 * @param {string} characters
 * @param {string} [cut] the weight's name in its files
 */
async function subsetOfWhole(name, family, stem, characters, cut = "400Regular") {
  const font = readFileSync(new URL(`node_modules/@expo-google-fonts/${family}/${cut}/${stem}_${cut}.ttf`, import.meta.url));
  writeFileSync(new URL(`${name}.ttf`, output), await subsetFont(font, characters, { targetFormat: "sfnt", noLayoutClosure: true }));
}

// For names and comments in records: all hangul, and all else that CP949 or Latin-1 can hold.
const korean = repertoire("euc-kr", span(0xa1, 0xfd)) + block(0xa0, 0x17f) + block(0xac00, 0xd7a3);
await subsetOfWhole("records", "noto-sans-kr", "NotoSansKR", korean);

// For nicknames: GB 2312, the common half of Big5, JIS X 0208 and Vietnamese, less the above.
const others = [
  repertoire("gbk", span(0xa1, 0xf7)),
  repertoire("big5", span(0xa4, 0xc5), [...span(0x40, 0x7e), ...span(0xa1, 0xfe)]),
  repertoire("euc-jp", span(0xa1, 0xf4)),
  block(0x1a0, 0x1b0) + block(0x1ea0, 0x1ef9) + block(0xff61, 0xff9f),
];
const inRecords = new Set(korean);
await subsetOfWhole("names", "noto-sans-sc", "NotoSansSC", [...others.join("")].filter((character) => !inRecords.has(character)).join(""));

await subsetOfWhole("emoji", "noto-emoji", "NotoEmoji", block(0x2000, 0x2bff) + block(0x1f000, 0x1faff));
copyFileSync(new URL("node_modules/@expo-google-fonts/noto-emoji/LICENSE_FONT", import.meta.url), new URL("LICENSE-noto-emoji.txt", output));
