// The check by which the scripts decide to install a newer Rust or Node.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

test("the scripts compare versions by number", () => {
  for (const [version, least, expected] of [
    ["1.95.0", "1.95", true],
    ["1.95", "1.95", true],
    ["1.100.0-nightly", "1.95", true],
    ["22.1.0", "20.19", true],
    ["20.9.0", "20.19", false],
    ["9.20.0", "20.19", false],
    ["", "1.95", false],
  ]) {
    const { status } = spawnSync("bash", ["-euc", 'source scripts/lib/setup.sh; at_least "$1" "$2"', "bash", version, least]);
    assert.equal(status === 0, expected, `${version} against ${least}`);
  }
});
