// Prints the engine's nodes a second in Chromium's Web Worker and natively, on the same searches.
// Usage: node scripts/bench/engine.js URL JANGGI-CLI [plain-engine]
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

const [url, program, build = "engine"] = process.argv.slice(2);
const fens = readFileSync("tests/vectors/perft.tsv", "utf8").split("\n").slice(1, 4).map((line) => line.split("\t")[0]);
const page = await (await fetch(url)).text();
const files = ["js", "wasm"].map((type) => page.match(new RegExp(`files/${build}\\.\\w+\\.${type}`))?.[0]);
const browser = await chromium.launch({ executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim() });
const tab = await browser.newPage();
await tab.goto(`${url}licences.txt`);
await tab.evaluate(`(async () => {
  const [script, wasm] = ${JSON.stringify(files)};
  const [worker, module] = [new Worker(script), await WebAssembly.compileStreaming(fetch(wasm))];
  window.ask = (job) => new Promise((done) => ((worker.onmessage = ({ data }) => done(data)), worker.postMessage({ module, job })));
})()`);

/**
 * @param {string} start
 * @param {number} depth
 */
async function search(start, depth) {
  const job = JSON.stringify({ rules: "federation", start, moves: [], task: { Deepen: { depth, lines: 1 } } });
  return JSON.parse(await tab.evaluate(`ask(${JSON.stringify(job)})`));
}

// The browser is still starting, and has yet to optimise the module.
await search("rbna1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ANBR w", 22);
for (const start of fens) {
  const began = performance.now();
  const { nodes } = await search(start, 23);
  const inBrowser = Math.round((nodes / (performance.now() - began)) * 1000);
  const said = execFileSync(program, ["uci"], { input: `position fen ${start}\ngo nodes ${nodes}\n`, encoding: "utf8" });
  const native = Number(said.match(/(?<=nps )\d+/g)?.pop());
  console.log(`${nodes} nodes: browser ${inBrowser}/s, native ${native}/s, ${Math.round((100 * inBrowser) / native)}%`);
}
await browser.close();
