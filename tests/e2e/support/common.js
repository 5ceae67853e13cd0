import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const target = resolve(process.env.CARGO_TARGET_DIR ?? "target");

export const program = (name) => join(target, "debug", name);

/** How many seconds a wait may take before it counts as a hang. */
export const PATIENCE = Number(process.env.PATIENCE ?? 90);

export const BOUND_WASM = join(target, "wasm/bound");
export const SITE = join(target, "site");

/** From the start with inner elephants: Cho mates. */
export const MATE = [["a1", "a2"], ["f10", "f9"], ["a2", "d2"], ["e9", "f10"], ["d2", "d10"]];

/** Where a screenshot is kept for people to look at. */
export function screenshotPath(name) {
  mkdirSync(join(target, "screenshots"), { recursive: true });
  return join(target, "screenshots", `${name}.png`);
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "janggi-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Waits until `probe` gives something truthy. The limit only turns a hang into a failure. */
export async function until(what, probe, seconds = PATIENCE) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(100)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${typeof what === "function" ? await what() : what}`);
}
