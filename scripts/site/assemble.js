// Turns wasm-bindgen's output and web/ into a static site. Run by scripts/build-web.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";
import { boardFonts, boardPicture } from "./board-picture.js";
import { licences } from "./licences.js";
import { Output, fingerprint } from "./output.js";
import { gameMessages, pageWords } from "./words.js";

const MAX_DOWNLOAD = 3_550_000;
const MAX_ENGINE = 500_000;
const MAX_PAGE = 50_000;
const BACKGROUND = "#201c19";
/** As in docs/hosting.md. */
const OLDEST_BROWSERS = ["chrome96", "firefox102", "safari15"];

const { values: options } = parseArgs({
  options: {
    wasm: { type: "string", default: "" },
    out: { type: "string", default: "dist" },
    server: { type: "string" },
    site: { type: "string" },
    quick: { type: "boolean", default: false },
  },
});

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @param {"esm" | "iife"} format
 * @param {string[]} target
 * @param {string} worker which build of the engine
 */
function bundle(entry, constants = {}, format = "esm", target = OLDEST_BROWSERS, worker = "worker") {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const alias = { "engine-glue": resolve(options.wasm, `${worker}.js`), "picture-glue": resolve(options.wasm, "pictures.js") };
  // The glue names `import.meta` for a default that is never used.
  const logOverride = { "empty-import-meta": /** @type {const} */ ("silent") };
  const settings = { bundle: true, minify: true, target, define, format, alias, logOverride };
  return buildSync({ ...settings, entryPoints: [entry], charset: "utf8", write: false }).outputFiles[0].text.trim();
}

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {string} inline */
const allowed = (inline) => `'sha256-${createHash("sha256").update(inline).digest("base64")}'`;

/** @param {string} address */
function webAddress(address) {
  const url = URL.parse(address);
  if (!url || !/^https?:\/\/[\w.:[\]-]+\/[\w.~%/+@,-]*$/.test(url.href)) throw new Error(`${address} is not an http or https address`);
  return url;
}

/**
 * What the page may connect to besides its own origin.
 * @param {string} address
 */
function roomServer(address) {
  const url = webAddress(address.replace(/^ws/, "http"));
  return { attribute: ` data-server="${url.href}"`, origins: ` ${url.origin} ${url.origin.replace("http", "ws")}` };
}

const server = options.server === undefined ? { attribute: "", origins: " ws: wss:" } : roomServer(options.server);
// Without it, janggi-server completes the preview's address.
const home = options.site === undefined ? "" : webAddress(options.site).href.replace(/\/*(index\.html)?$/, "/");
const words = pageWords();
const appName = `${words.en.title} ${words.ko.title}`;
const site = new Output(options.out, options.quick);
const [icon, largeIcon] = [192, 512].map((size) => site.copyHashed(`assets/icons/icon-${size}.png`));
const manifest = JSON.stringify({
  name: appName,
  short_name: words.en.title,
  description: words.en.tagline,
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: BACKGROUND,
  theme_color: BACKGROUND,
  icons: ["any", "maskable"].flatMap((purpose) => [
    { src: icon, sizes: "192x192", type: "image/png", purpose },
    { src: largeIcon, sizes: "512x512", type: "image/png", purpose },
  ]),
});
site.write("manifest.webmanifest", manifest);

const game = [
  site.writeHashed("janggi.wasm", readFileSync(join(options.wasm, "janggi_bg.wasm"))),
  site.writeHashed("janggi.js", bundle(join(options.wasm, "janggi.js"))),
];
// With vector instructions, and without.
const [engine, plainEngine] = ["", "plain-"].map((kind) => [
  site.writeHashed(`${kind}engine.wasm`, readFileSync(join(options.wasm, `${kind}worker_bg.wasm`))),
  site.writeHashed(`${kind}engine.js`, bundle("web/engine-worker.js", {}, "iife", OLDEST_BROWSERS, `${kind}worker`)),
]);
const pictures = [
  site.writeHashed("pictures.wasm", readFileSync(join(options.wasm, "pictures_bg.wasm"))),
  site.writeHashed("pictures.js", bundle("web/picture-worker.js", {}, "iife")),
];
const fontFolder = readdirSync("assets/fonts");
const filesOfLanguages = Object.keys(words).map((language) => [
  ...fontFolder.filter((name) => name.startsWith(`${language}-`)).map((name) => site.copyHashed(`assets/fonts/${name}`)),
  ...(language === "en" ? [] : [site.writeHashed(`${language}.txt`, gameMessages(language))]),
]);
for (const name of ["records", "names", "emoji"]) site.copyHashed(`assets/fonts/${name}.ttf`);
for (const name of readdirSync("assets/sounds")) site.copyHashed(`assets/sounds/${name}`);
for (const name of ["openings", "puzzles"]) site.copyHashed(`assets/${name}.tsv`);
// Only chats need it, so the service worker does not keep it.
const preview = site.copyHashed("assets/icons/preview.png");
site.write("licences.txt", licences("wasm32-unknown-unknown"));

const script = bundle("web/start.js", { BUILD: { files: site.files, words } });
const tooOld = Object.fromEntries(Object.entries(words).map(([code, text]) => [code, text["page-old-browser"]]));
const oldBrowser = bundle("web/old-browser.js", { OLD_BROWSER: tooOld }, "iife", ["es5"]);
// The cover is laid out in far older browsers than the game runs in.
const style = bundle("web/style.css", {}, "esm", ["chrome49", "safari10"]) + (await boardFonts());
/** @type {Record<string, string>} */
const fields = {
  title: escaped(words.en.title),
  tagline: escaped(words.en.tagline),
  name: escaped(appName),
  summary: escaped(`${words.ko.tagline} ${words.en.tagline}`),
  preview: home + preview,
  noscript: Object.entries(words).map(([code, text]) => `<p lang="${code}">${escaped(text["page-no-script"])}</p>`).join(""),
  // web/policy.js says why this allows `eval` and any WebSocket, and narrows it.
  policy: `default-src 'self'; connect-src 'self'${server.origins}; script-src 'self' 'unsafe-eval' ${allowed(oldBrowser)} ${allowed(script)}; style-src ${allowed(style)}; font-src data:`,
  board: boardPicture(),
  icon,
  oldBrowser,
  script,
  style,
};
const body = readFileSync("web/index.html", "utf8").replace(/{{(\w+)}}/g, (_, name) => fields[name]);
const version = fingerprint(body + server.attribute + manifest + readFileSync("web/service-worker.js") + readFileSync("web/push-worker.js"));
const page = body.replace("<html", `<html data-version="${version}"${server.attribute}`);
site.write("index.html", page);
const urls = ["manifest.webmanifest", ...Object.values(site.files).map((file) => file.url)].filter((url) => url !== preview);
site.write("service-worker.js", bundle("web/service-worker.js", { RELEASE: { version, urls, icon: largeIcon } }, "iife"));

const always = ["index.html", "manifest.webmanifest", icon, largeIcon, ...game];
const downloads = filesOfLanguages.map((own) => [...always, ...own].reduce((sum, url) => sum + site.packedBytes[url], 0));
if (Buffer.byteLength(page) > MAX_PAGE) throw new Error(`index.html is over ${MAX_PAGE} bytes`);
if (options.quick) {
  console.log("A quick build: too large to publish.");
} else {
  console.log("Bytes until playable, with brotli:", ...Object.keys(words).map((code, index) => `${code} ${downloads[index]}`));
  if (Math.max(...downloads) > MAX_DOWNLOAD) throw new Error(`The download is over ${MAX_DOWNLOAD} bytes`);
  const engineBytes = Math.max(...[engine, plainEngine].map((files) => files.reduce((sum, url) => sum + site.packedBytes[url], 0)));
  console.log("Bytes of the engine, with brotli:", engineBytes);
  console.log("Bytes of the picture worker, with brotli:", pictures.reduce((sum, url) => sum + site.packedBytes[url], 0));
  if (engineBytes > MAX_ENGINE) throw new Error(`The engine is over ${MAX_ENGINE} bytes`);
}
