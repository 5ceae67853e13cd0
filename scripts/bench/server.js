// Runs janggi-server for a benchmark, with no limits on an address, and measures its process (Linux).
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A folder that goes when the benchmark ends. */
export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "janggi-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** @param {string} program @param {string[]} options */
export async function startServer(program, data = scratchFolder(), options = []) {
  const child = spawn(program, ["--listen", "127.0.0.1:0", "--joins-per-minute", "0", "--data", data, ...options], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill());
  const url = String(await once(child.stdout, "data")).replace("Listening on", "").trim();
  /** @param {string} file */
  const read = (file) => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  return {
    url,
    stop: () => (child.kill(), once(child, "exit")),
    peak: () => Number(read("status").match(/VmHWM:\s*(\d+)/)?.[1]) * 1024,
    processorSeconds: () => read("stat").split(" ").slice(13, 15).reduce((sum, ticks) => sum + Number(ticks) / 100, 0),
  };
}

/** @param {number[]} milliseconds */
export function summarise(milliseconds) {
  const sorted = Float64Array.from(milliseconds).sort();
  const [median, slow, slowest] = [0.5, 0.99, 1].map((share) => sorted[Math.ceil(sorted.length * share) - 1].toFixed(1));
  return `median ${median} ms, 99th percentile ${slow} ms, slowest ${slowest} ms`;
}
