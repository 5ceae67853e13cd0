// A small network inside this process's own namespace: a switch, with one namespace for each device.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHROMIUM, Visitor, launchBrowser } from "./browser.js";
import { scratchFolder } from "./common.js";
import { Desktop } from "./desktop.js";

if (!process.env.JANGGI_ISOLATED) throw new Error("Run this through scripts/isolated");

const run = (line) => execFileSync(line.split(" ")[0], line.split(" ").slice(1));
/** Chromium logs every request that an outage fails. */
const OUTAGE = /net::ERR_|WebSocket connection to/;
let devices = 1;

export class Network {
  /** The test itself, and any server that it starts, is at `address`. */
  constructor(context, subnet) {
    Object.assign(this, { context, subnet, address: `${subnet}.1` });
    for (const line of ["link set lo up", "link add switch type bridge mcast_snooping 0", `address add ${this.address}/24 dev switch`, "link set switch up"]) run(`ip ${line}`);
    context.after(() => run("ip link delete switch"));
  }

  async device() {
    const holder = spawn("unshare", ["--net", "sh", "-c", "echo; exec cat"]);
    this.context.after(() => holder.kill());
    await once(holder.stdout, "data");
    const [port, address] = [`port${process.pid}-${++devices}`, `${this.subnet}.${devices}`];
    const enter = `nsenter --target ${holder.pid} --net`;
    run(`ip link add ${port} type veth peer name eth0 netns ${holder.pid}`);
    run(`ip link set ${port} master switch up`);
    for (const line of ["link set lo up", `address add ${address}/24 dev eth0`, "link set eth0 up", `route add default via ${this.address}`]) run(`${enter} ip ${line}`);
    return {
      address,
      enter,
      // Packets vanish, and neither end is told.
      cutOff: () => run(`ip link set ${port} nomaster`),
      reconnect: () => run(`ip link set ${port} master switch`),
      /** Two isolated devices can reach the server, but not each other. */
      isolate: () => run(`bridge link set dev ${port} isolated on`),
    };
  }

  async desktop() {
    const device = await this.device();
    return Object.assign(await Desktop.start(this.context, device.enter.split(" ")), { device });
  }

  async visitor(options = {}) {
    const device = await this.device();
    const wrapper = join(scratchFolder(), "chromium");
    writeFileSync(wrapper, `#!/bin/sh\nexec ${device.enter} ${CHROMIUM} "$@"\n`, { mode: 0o755 });
    const browser = await launchBrowser(["--no-proxy-server"], wrapper);
    const visitor = await Visitor.arrive(this.context, browser, { expectedErrors: OUTAGE, ...options });
    this.context.after(() => browser.close());
    return Object.assign(visitor, { device });
  }
}
