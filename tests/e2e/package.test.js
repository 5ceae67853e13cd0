// scripts/package for each system, with stand-ins for the compiler and the system's tools.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { scratchFolder } from "./support/common.js";

const [LINUX, MACOS, WINDOWS] = ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"];
const read = (...path) => readFileSync(join(...path), "utf8");
const VERSION = read("Cargo.toml").match(/^version = "(.*)"/m)[1];

// Each program that this cargo builds prints how it was built. The one named by $HEAVY is 10 MB.
const STAND_INS = {
  cargo: `case $1 in
      metadata) echo '{"packages":[]}' ;;
      build)
        mkdir -p "$CARGO_TARGET_DIR/release"
        for word; do
          case $word in janggi*)
            file=$CARGO_TARGET_DIR/release/$word$SUFFIX
            printf '#!/bin/sh\necho %s\nexit\n' "$*" >"$file"
            chmod +x "$file"
            [ "$word" != "$HEAVY" ] || truncate -s 10000000 "$file"
          esac
        done
    esac`,
  rustc: `if [ "$1" = --version ]; then echo rustc 1.200.0; else echo "$HOST"; fi`,
  codesign: `for bundle; do :; done; (cd "$bundle" && find . -type f) >"$CARGO_TARGET_DIR/signed"`,
  "dpkg-query": "echo install ok installed",
  npm: "",
};

function pack(host, heavy = "") {
  const folder = scratchFolder();
  const [tools, site, unpacked] = ["tools", "a site", "un packed"].map((name) => join(folder, name));
  for (const made of [tools, site, unpacked]) mkdirSync(made);
  for (const [name, script] of Object.entries(STAND_INS)) writeFileSync(join(tools, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  writeFileSync(join(site, "index.html"), "the page");
  const target = join(folder, "the target");
  const env = { PATH: `${tools}:${process.env.PATH}`, HOME: folder, CARGO_TARGET_DIR: target, HOST: host, HEAVY: heavy };
  if (host === WINDOWS) env.SUFFIX = ".exe";
  if (host === MACOS) env.BASH_COMPAT = "32";
  const run = spawnSync("scripts/package", ["--site", site], { env, encoding: "utf8" });
  const name = `janggi-${VERSION}-${host}`;
  const archive = join(target, "package", `${name}.tar.gz`);
  if (!heavy) {
    assert.equal(run.status, 0, run.stderr);
    assert.equal(run.stdout.trim(), archive);
    execFileSync("tar", ["-xzf", archive, "-C", unpacked]);
  }
  return { run, archive, target, root: join(unpacked, name) };
}

const output = (program) => execFileSync(program, { encoding: "utf8" });

/** The site, from where the game's source says that it looks. */
function siteOf(program) {
  const [, path] = read("src/app/platform/desktop/mod.rs").match(/current_exe\(\)\.ok\(\)\?\.parent\(\)\?\.parent\(\)\?\.join\("(.*)"\)/);
  return read(program, "../..", path, "index.html");
}

for (const [host, top, shared] of [
  [LINUX, ["bin", "share"], ["applications", "doc", "icons", "janggi"]],
  [MACOS, ["Janggi.app", "bin", "share"], ["doc", "janggi"]],
  [WINDOWS, ["bin", "share"], ["doc", "janggi"]],
]) {
  test(`the archive for ${host} has the site, the licences, and Bevy only in the game`, () => {
    const { root } = pack(host);
    assert.deepEqual(readdirSync(root).sort(), top);
    assert.deepEqual(readdirSync(join(root, "share")).sort(), shared);
    const [game, ...others] = ["janggi", "janggi-cli", "janggi-server"].map((name) => join(root, "bin", host === WINDOWS ? `${name}.exe` : name));
    assert.doesNotMatch(output(game), /--no-default-features/);
    for (const program of others) assert.match(output(program), /--release --no-default-features --features server --bin/);
    assert.equal(siteOf(game), "the page");
    assert.match(read(root, "share/doc/janggi/licences.txt"), /The Yuji Project Authors/);
  });
}

test("a command-line program of 10 MB stops the packaging", () => {
  for (const [host, program] of [[LINUX, "janggi-cli"], [WINDOWS, "janggi-server"]]) {
    const { run, archive } = pack(host, program);
    assert.equal(run.status, 1);
    assert.match(run.stderr, new RegExp(`${program} is 10000000 bytes`));
    assert.ok(!existsSync(archive));
  }
});

test("Janggi.app is whole by itself, and leaves bin/janggi working", () => {
  const { root, target } = pack(MACOS);
  const app = join(scratchFolder(), "Janggi.app");
  renameSync(join(root, "Janggi.app"), app);
  assert.match(output(join(root, "bin/janggi")), /--bin janggi$/m);
  rmSync(root, { recursive: true });

  const parse = "import json, plistlib, sys; print(json.dumps(plistlib.loads(sys.stdin.buffer.read())))";
  const plist = JSON.parse(execFileSync("python3", ["-c", parse], { input: read(app, "Contents/Info.plist") }));
  assert.equal(plist.CFBundlePackageType, "APPL");
  assert.equal(plist.CFBundleShortVersionString, VERSION.split(/[-+]/)[0]);
  const game = join(app, "Contents/MacOS", plist.CFBundleExecutable);
  assert.match(output(game), /--bin janggi$/m);
  assert.equal(siteOf(game), "the page");

  const [, service] = read("src/app/platform/desktop/nearby.rs").match(/"(_.*)\.local\."/);
  assert.deepEqual(plist.NSBonjourServices, [service]);
  assert.match(plist.NSLocalNetworkUsageDescription, /network/);
  for (const language of ["ko", "ja", "zh-Hans"]) {
    assert.match(read(app, `Contents/Resources/${language}.lproj/InfoPlist.strings`), /^NSLocalNetworkUsageDescription = ".+";$/m);
  }

  // A file added after the signing would break the signature.
  const files = execFileSync("find", [".", "-type", "f"], { cwd: app, encoding: "utf8" });
  assert.deepEqual(read(target, "signed").split("\n").sort(), files.split("\n").sort());

  const icon = readFileSync(join(app, "Contents/Resources", plist.CFBundleIconFile));
  assert.deepEqual([icon.toString("latin1", 0, 4), icon.readUInt32BE(4)], ["icns", icon.length]);
  const widths = {};
  for (let at = 8; at < icon.length; at += icon.readUInt32BE(at + 4)) {
    widths[icon.toString("latin1", at, at + 4)] = PNG.sync.read(icon.subarray(at + 8, at + icon.readUInt32BE(at + 4))).width;
  }
  assert.deepEqual(widths, { ic07: 128, ic08: 256, ic09: 512, ic10: 1024, ic11: 32, ic12: 64, ic13: 256, ic14: 512 });
});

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
