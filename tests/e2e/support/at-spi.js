// A screen reader's view of the desktop program: AT-SPI, on buses of the test's own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { until } from "./common.js";

const ROOT = "/org/a11y/atspi/accessible/root";
const FOCUSED = 1 << 12;
const quoted = (reply) => [...reply.matchAll(/(?:string|object path) "([^"]*)"/g)].map((match) => match[1]);

export class ScreenReader {
  /** Call it before the desktop's game is launched. */
  static async start(context, desktop) {
    const session = spawn("dbus-daemon", ["--session", "--nofork", "--print-address"], { env: desktop.env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
    context.after(() => process.kill(-session.pid));
    const reader = new ScreenReader();
    reader.bus = desktop.env.DBUS_SESSION_BUS_ADDRESS = String(await once(session.stdout, "data")).trim();
    const launcher = ["org.a11y.Bus", "/org/a11y/bus"];
    reader.call(launcher, "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", "string:ScreenReaderEnabled", "variant:boolean:true");
    [reader.bus] = quoted(reader.call(launcher, "org.a11y.Bus.GetAddress"));
    return reader;
  }

  call([name, path], method, ...values) {
    return execFileSync("dbus-send", [`--bus=${this.bus}`, "--print-reply", `--dest=${name}`, path, method, ...values], { encoding: "utf8", stdio: "pipe" });
  }

  /** Every node under one, as its address and name. */
  nodes(parent = ["org.a11y.atspi.Registry", ROOT]) {
    const words = quoted(this.call(parent, "org.a11y.atspi.Accessible.GetChildren"));
    return words.flatMap((bus, index) => {
      if (index % 2) return [];
      const address = [bus, words[index + 1]];
      const [name] = quoted(this.call(address, "org.freedesktop.DBus.Properties.Get", "string:org.a11y.atspi.Accessible", "string:Name"));
      return [{ address, name }, ...(/^[a-i]\d+(,|$)/.test(name) ? [] : this.nodes(address))];
    });
  }

  find(pattern) {
    let names;
    return until(() => `${pattern} among ${names}`, () => {
      try {
        const nodes = this.nodes();
        names = nodes.map((node) => node.name);
        return nodes.find((node) => pattern.test(node.name));
      } catch (error) {
        // A node can go while the tree is being read.
        names = error;
      }
    });
  }

  async press(pattern) {
    this.call((await this.find(pattern)).address, "org.a11y.atspi.Action.DoAction", "int32:0");
  }

  async focused(pattern) {
    const { address } = await this.find(pattern);
    await until(`the focus on ${pattern}`, () => Number(this.call(address, "org.a11y.atspi.Accessible.GetState").match(/uint32 (\d+)/)[1]) & FOCUSED);
  }
}
