// The real program in a real window, on an X server of its own.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { program, scratchFolder, screenshotPath, until } from "./common.js";
import { findBoard, pointOn } from "./sight.js";

export class Desktop {
  static async start(context, wrapper = []) {
    const desktop = Object.assign(new Desktop(), { wrapper });
    desktop.folder = scratchFolder();
    const options = ["-displayfd", "1", "-screen", "0", "1100x780x24", "-nolisten", "tcp", "-noreset", "-fbdir", desktop.folder];
    const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
    context.after(() => {
      // A panic on a room's thread leaves the window open, and would show only as the friend's wait.
      if (desktop.errors?.includes("panicked")) context.diagnostic(desktop.errors);
      desktop.game?.kill("SIGKILL");
      server.kill();
    });
    const [number] = await once(server.stdout, "data");
    const { folder } = desktop;
    desktop.env = { PATH: process.env.PATH, DISPLAY: `:${Number(number)}`, HOME: folder, XDG_RUNTIME_DIR: folder, LANG: "en_US.UTF-8" };
    return desktop;
  }

  async kill() {
    this.game.kill("SIGKILL");
    await once(this.game, "exit");
  }

  clipboard() {
    return spawnSync("xclip", ["-out", "-selection", "clipboard"], { env: this.env, encoding: "utf8" }).stdout;
  }

  setClipboard(text) {
    spawnSync("xclip", ["-in", "-selection", "clipboard"], { env: this.env, input: text, stdio: ["pipe", "ignore", "ignore"] });
  }

  async launch(...options) {
    const [command, ...words] = [...this.wrapper, program("janggi"), ...options];
    this.game = spawn(command, words, { env: this.env, stdio: ["ignore", "ignore", "pipe"] });
    this.errors = "";
    this.game.stderr.on("data", (text) => (this.errors += text));
    const search = () => spawnSync("xdotool", ["search", "--name", "Janggi"], { env: this.env, encoding: "utf8" }).stdout;
    this.window = (await until(() => `the window\n${this.errors}`, search)).split("\n")[0];
    this.xdotool("windowfocus", "--sync", this.window);
  }

  xdotool(...words) {
    return execFileSync("xdotool", words.map(String), { env: this.env, encoding: "utf8" }).trim();
  }

  title() {
    return this.xdotool("getwindowname", this.window);
  }

  titled(text) {
    return until(() => `"${text}" in "${this.title()}"\n${this.errors}`, () => this.title().includes(text));
  }

  /** The screen, from the XWD file that Xvfb draws into. */
  look() {
    const file = readFileSync(join(this.folder, "Xvfb_screen0"));
    const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
    const data = file.subarray(file.length - 4 * width * height);
    for (let at = 0; at < data.length; at += 4) [data[at], data[at + 2], data[at + 3]] = [data[at + 2], data[at], 255];
    return { width, height, data };
  }

  keep(name) {
    writeFileSync(screenshotPath(name), PNG.sync.write(this.look()));
  }

  press(...keys) {
    this.xdotool("key", ...keys);
  }

  /** Presses the buttons that have the focus in turn. With no key between them, two would be one. */
  confirm(count = 1) {
    this.press(...Array(count).fill(["Escape", "Return"]).flat());
  }

  async move([from, to], { flipped = false, drag = false } = {}) {
    const board = await until("the board", () => findBoard(this.look()));
    const go = (name) => ["mousemove", ...Object.values(pointOn(board, name, flipped)).map(Math.round)];
    if (drag) this.xdotool(...go(from), "mousedown", 1, ...go(to), "mouseup", 1);
    else this.xdotool(...go(from), "click", 1, ...go(to), "click", 1);
  }
}
