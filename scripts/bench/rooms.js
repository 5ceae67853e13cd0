// Fills a server with rooms, lets each exchange a handshake, and prints its peak memory (Linux).
// Usage: node scripts/bench/rooms.js PROGRAM [ROOMS]
import { once } from "node:events";
import WebSocket from "ws";
import { startServer } from "./server.js";

const [program, rooms = "2000"] = process.argv.slice(2);
const { url, peak, stop } = await startServer(program);

/** @param {number} room */
async function enter(room) {
  const socket = new WebSocket(`${url}room/${room}`);
  const [first] = await once(socket, "message");
  return { socket, id: JSON.parse(first).IdAssigned };
}

const started = performance.now();
const sockets = [];
for (let room = 0; room < Number(rooms); room++) {
  const host = await enter(room);
  const [guest] = await Promise.all([enter(room), once(host.socket, "message")]);
  for (const [from, to] of [[host, guest], [guest, host]]) {
    from.socket.send(JSON.stringify({ Signal: { receiver: to.id, data: { Offer: "s".repeat(3000) } } }));
    await once(to.socket, "message");
    sockets.push(from.socket);
  }
}
const open = sockets.filter((socket) => socket.readyState === WebSocket.OPEN).length;
console.log(`${open} sockets open after ${Math.round(performance.now() - started)} ms; peak memory ${(peak() / 1e6).toFixed(1)} MB`);
await stop();
