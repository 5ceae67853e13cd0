// The real program on Wayland. Weston fills an X server, where xdotool presses and the screen can be read.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { program, until } from "./common.js";
import { Desktop } from "./desktop.js";

const SOCKET = "wayland-janggi";

export class Weston extends Desktop {
  static async start(context) {
    const desktop = Object.assign(new Weston(), await Desktop.start(context));
    const { width, height } = desktop.look();
    // The kiosk shell gives the game the whole screen, with no panel or frame.
    const options = ["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman", "--no-config", "--idle-time=0"];
    const weston = spawn("weston", [...options, `--socket=${SOCKET}`, `--width=${width}`, `--height=${height}`], {
      env: desktop.env,
      stdio: ["ignore", "ignore", "pipe"],
    });
    context.after(() => {
      desktop.game?.kill("SIGKILL");
      weston.kill("SIGKILL");
    });
    let log = "";
    weston.stderr.on("data", (text) => (log += text));
    await until(() => `weston\n${log}`, () => existsSync(join(desktop.folder, SOCKET)) && desktop.xWindows("Weston").length);
    desktop.xdotool("windowfocus", "--sync", desktop.xWindows("Weston")[0]);
    return desktop;
  }

  /** The X server's windows of the program with this name. */
  xWindows(name) {
    try {
      return this.xdotool("search", "--class", name).split("\n");
    } catch (error) {
      if (error.status === 1) return [];
      throw error;
    }
  }

  /** The game is offered X11 too, as it is on a desktop that has Xwayland. */
  async launch() {
    const env = { ...this.env, WAYLAND_DISPLAY: SOCKET, WAYLAND_DEBUG: "client" };
    this.game = spawn(program("janggi"), { env, stdio: ["ignore", "ignore", "pipe"] });
    this.protocol = "";
    this.game.stderr.setEncoding("utf8").on("data", (text) => (this.protocol += text));
    await this.titled("Janggi");
  }

  /** What the game printed besides its messages to Weston. */
  get errors() {
    return this.protocol?.replace(/^\[[\d\s.:]+\].*\n?/gm, "");
  }

  title() {
    return [...this.protocol.matchAll(/set_title\("(.*)"\)/g)].at(-1)?.[1] ?? "";
  }
}
