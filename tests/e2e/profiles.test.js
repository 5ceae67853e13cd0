// What Cargo makes of the manifest's profiles, tried on an empty program of the same name.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "./support/common.js";

function stripping(profile) {
  const folder = scratchFolder();
  const manifest = readFileSync("Cargo.toml", "utf8");
  const profiles = manifest.slice(manifest.indexOf("[profile."));
  writeFileSync(join(folder, "Cargo.toml"), `[package]\nname = "janggi"\nedition = "2024"\n${profiles}`);
  mkdirSync(join(folder, "src"));
  writeFileSync(join(folder, "src/main.rs"), "fn main() {}");
  const options = ["--offline", "--verbose", "--profile", profile, "--target-dir", join(folder, "target")];
  const run = spawnSync("cargo", ["build", "--manifest-path", join(folder, "Cargo.toml"), ...options], { encoding: "utf8" });
  assert.equal(run.status, 0, run.stderr);
  return run.stderr.match(/-C strip=(\w+)/)?.[1];
}

test("released programs lose their symbols, and the site's keep them for wasm-bindgen", () => {
  assert.deepEqual(["release", "web", "worker"].map(stripping), ["symbols", "debuginfo", "debuginfo"]);
});
