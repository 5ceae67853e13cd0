// Plays relayed games on loopback, and prints the server's peak memory and how long packets took (Linux).
// Usage: node scripts/bench/relay.js PROGRAM [--games N] [--servers N] [--seconds N] [--signalling]
// With --signalling each player also has a signalling socket, idle after one offer, as a real one does.
import { fork } from "node:child_process";
import { once } from "node:events";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import WebSocket from "ws";
import { startServer, summarise } from "./server.js";

const [MOVE_EVERY, BEAT_EVERY] = [5000, 20_000];
const [MOVE, ANSWER, OFFER] = [450, 250, 1000];
const [BEAT, JOINED, PACKET] = [0, 1, 3];
/** The players are spread over processes, so that none runs out of files. */
const GAMES_PER_CROWD = 2500;

/** @typedef {{ url: string, first: number, games: number, signalling: boolean, seconds: number, source: string }} Plan */
/** @typedef {{ delays: number[], sent: number, closed: number }} Result */

/** Acts at a random moment of the first period, and then once in each. @param {number} period @param {() => void} act */
function every(period, act) {
  setTimeout(() => (act(), setInterval(act, period)), Math.random() * period);
}

/** @param {Plan} plan */
async function crowd({ url, first, games, signalling, seconds, source }) {
  /** @type {Result} */
  const result = { delays: [], sent: 0, closed: 0 };
  let playing = false;

  /** @param {string} path @param {string | Buffer} keepAlive */
  function open(path, keepAlive) {
    const socket = new WebSocket(`${url}room/${path}`, { localAddress: source, perMessageDeflate: false });
    socket.on("close", () => result.closed++).on("open", () => every(BEAT_EVERY, () => socket.send(keepAlive)));
    return socket;
  }

  /** @param {number} room */
  async function signal(room) {
    const sockets = ["cho", "han"].map((seat) => open(`${room}?seat=${seat}`, '"KeepAlive"'));
    const ids = await Promise.all(sockets.map(async (socket) => JSON.parse((await once(socket, "message"))[0]).IdAssigned));
    sockets.forEach((socket, seat) => socket.send(JSON.stringify({ Signal: { receiver: ids[1 - seat], data: { Offer: "s".repeat(OFFER) } } })));
  }

  /** Gives a way to move, once the friend is there. @param {number} room @param {string} seat */
  async function player(room, seat) {
    const socket = open(`${room}/relay?seat=${seat}`, Buffer.from([BEAT]));
    let friend = 0;
    /** @param {number} length */
    function send(length) {
      const frame = Buffer.alloc(5 + length, PACKET);
      frame.writeUInt32BE(friend, 1);
      frame.writeDoubleBE(performance.now(), 5);
      result.sent++;
      socket.send(frame);
    }
    await new Promise((resolve) => {
      socket.on("message", (/** @type {Buffer} */ frame) => {
        if (frame[0] === JOINED) resolve((friend = frame.readUInt32BE(1)));
        if (frame[0] !== PACKET) return;
        result.delays.push(performance.now() - frame.readDoubleBE(5));
        if (frame.length === 5 + MOVE) send(ANSWER);
      });
    });
    return () => send(MOVE);
  }

  for (let room = first; room < first + games; room++) {
    if (signalling) await signal(room);
    const movers = await Promise.all([player(room, "cho"), player(room, "han")]);
    let ply = 0;
    every(MOVE_EVERY, () => playing && movers[ply++ % 2]());
  }
  process.send?.("ready");
  await once(process, "message");
  playing = true;
  await sleep(seconds * 1000);
  playing = false;
  await sleep(2000);
  process.send?.(result);
}

/** @template T @param {T[]} items @param {(item: T) => number} measure */
const total = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0);

async function conduct() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { games: { type: "string", default: "10000" }, servers: { type: "string", default: "1" }, seconds: { type: "string", default: "60" }, signalling: { type: "boolean", default: false } },
  });
  const [games, seconds] = [Number(values.games), Number(values.seconds)];
  const servers = await Promise.all(Array.from({ length: Number(values.servers) }, () => startServer(positionals[0])));
  const count = servers.length * Math.ceil(games / servers.length / GAMES_PER_CROWD);
  const crowds = Array.from({ length: count }, (_, index) => {
    const [first, end] = [index, index + 1].map((share) => Math.floor((games * share) / count));
    // Each has an address of its own, so that none runs out of ports.
    const plan = { url: servers[index % servers.length].url, first, games: end - first, signalling: values.signalling, seconds, source: `127.0.0.${index + 2}` };
    const child = fork(process.argv[1], [JSON.stringify(plan)]);
    child.on("exit", () => (console.error("A player failed. A 503 means that the server is out of files: see ulimit -Hn."), process.exit(1)));
    process.on("exit", () => child.kill());
    return child;
  });
  /** @returns {Promise<Result[]>} */
  const hearAll = () => Promise.all(crowds.map(async (child) => (await once(child, "message"))[0]));
  await hearAll();
  const before = total(servers, (server) => server.processorSeconds());
  crowds.forEach((child) => child.send("play"));
  const results = await hearAll();
  const busy = (total(servers, (server) => server.processorSeconds()) - before) / seconds;
  const delays = results.flatMap((result) => result.delays);
  const [sent, closed] = [total(results, (result) => result.sent), total(results, (result) => result.closed)];
  console.log(`${games} games on ${games * (values.signalling ? 4 : 2)} sockets and ${servers.length} server(s): ${delays.length} of ${sent} packets arrived, ${closed} sockets closed`);
  console.log(`Delivery: ${summarise(delays)}`);
  console.log(`Peak memory ${(total(servers, (server) => server.peak()) / 1e6).toFixed(1)} MB; ${Math.round(busy * 100)}% of a core; load average ${loadavg()[0].toFixed(1)}`);
  process.exit(delays.length === sent && closed === 0 ? 0 : 1);
}

await (process.send ? crowd(JSON.parse(process.argv[2])) : conduct());
