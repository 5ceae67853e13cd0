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
const nft = (enter, rules) => execFileSync(enter.split(" ")[0], [...enter.split(" ").slice(1), "nft", "-f", "-"], { input: rules });

function bringUp(enter, address, gateway) {
  for (const line of ["link set lo up", `address add ${address}/24 dev eth0`, "link set eth0 up", `route add default via ${gateway}`]) run(`${enter} ip ${line}`);
}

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

  async namespace() {
    const holder = spawn("unshare", ["--net", "sh", "-c", "echo; exec cat"]);
    this.context.after(() => holder.kill());
    await once(holder.stdout, "data");
    return { pid: holder.pid, enter: `nsenter --target ${holder.pid} --net` };
  }

  async device() {
    const { pid, enter } = await this.namespace();
    const [port, address] = [`port${process.pid}-${++devices}`, `${this.subnet}.${devices}`];
    run(`ip link add ${port} type veth peer name eth0 netns ${pid}`);
    run(`ip link set ${port} master switch up`);
    bringUp(enter, address, this.address);
    return {
      address,
      enter,
      // Packets vanish, and neither end is told.
      cutOff: () => run(`ip link set ${port} nomaster`),
      reconnect: () => run(`ip link set ${port} master switch`),
      /** Two isolated devices can reach the server, but not each other. */
      isolate: () => run(`bridge link set dev ${port} isolated on`),
      blockUdp: () => nft(enter, "table inet wall { chain out { type filter hook output priority 0; meta l4proto udp drop; }; }"),
      allowUdp: () => nft(enter, "delete table inet wall"),
    };
  }

  /** A device behind a home router of its own, which lets in only replies. */
  async deviceBehindNat() {
    const [router, { pid, enter }] = [await this.device(), await this.namespace()];
    const home = `192.168.${devices}`;
    for (const line of [`link add lan type veth peer name eth0 netns ${pid}`, `address add ${home}.1/24 dev lan`, "link set lan up"]) run(`${router.enter} ip ${line}`);
    run(`${router.enter} sysctl -q net.ipv4.ip_forward=1`);
    nft(router.enter, `table ip home {
      chain out { type nat hook postrouting priority 100; oifname eth0 masquerade; }
      chain in { type filter hook input priority 0; policy drop; }
      chain through { type filter hook forward priority 0; iifname eth0 ct state new drop; }
    }`);
    bringUp(enter, `${home}.2`, `${home}.1`);
    return { ...router, enter };
  }

  async desktop(device) {
    device ??= await this.device();
    return Object.assign(await Desktop.start(this.context, device.enter.split(" ")), { device });
  }

  async visitor(options = {}, device = undefined) {
    device ??= await this.device();
    const wrapper = join(scratchFolder(), "chromium");
    writeFileSync(wrapper, `#!/bin/sh\nexec ${device.enter} ${CHROMIUM} "$@"\n`, { mode: 0o755 });
    const browser = await launchBrowser(["--no-proxy-server"], wrapper);
    const visitor = await Visitor.arrive(this.context, browser, { expectedErrors: OUTAGE, ...options });
    this.context.after(() => browser.close());
    return Object.assign(visitor, { device });
  }
}
