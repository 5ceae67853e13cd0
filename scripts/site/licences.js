// The licences of the game, its fonts and every crate that goes into it.
// Usage: node scripts/site/licences.js TARGET
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @param {string[]} words */
const cargo = (...words) => execFileSync("cargo", [...words, "--locked"], { encoding: "utf8", maxBuffer: 1 << 28 });

/** @param {string} folder */
function textsIn(folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name));
  return files.map(({ name }) => ({ name, text: readFileSync(join(folder, name), "utf8").trim() }));
}

/** @param {string} target such as wasm32-unknown-unknown */
export function licences(target) {
  const used = new Set(cargo("tree", "--package", "janggi", "--edges", "normal", "--prefix", "none", "--target", target).match(/^\S+ v\S+/gm));
  /** @type {{ packages: { name: string, version: string, license?: string, authors: string[], repository?: string, manifest_path: string }[] }} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target));
  const crates = packages.filter(({ name, version }) => used.has(`${name} v${version}`));
  /** @type {Map<string, string[]>} each text once, with whose it is */
  const owners = new Map();
  const own = (/** @type {string} */ owner, /** @type {string} */ text) => owners.set(text, [...(owners.get(text) ?? []), owner]);
  for (const { name, text } of textsIn(".")) own(`Janggi (${name})`, text);
  for (const { name, text } of textsIn("assets/fonts")) own(`The font ${name.replace(/^LICENSE-|\.txt$/g, "")}`, text);
  own("The opening explorer's figures", "Counted from the games of the public collection POBSIZ/JANGGI_DOT_COM.");
  for (const { name, manifest_path: manifest } of crates) textsIn(dirname(manifest)).forEach(({ text }) => own(name, text));
  // Some crates ship no text, so each is also listed with its terms and its source.
  const list = crates.map((it) => [`${it.name} ${it.version}`, it.license, it.authors.join(", "), it.repository].filter(Boolean).join(" | "));
  return [...[...owners].map(([text, names]) => `== ${names.join(", ")}\n\n${text}`), `== Crates\n\n${list.join("\n")}`].join("\n\n") + "\n";
}

if (process.argv[1] === fileURLToPath(import.meta.url)) process.stdout.write(licences(process.argv[2]));
