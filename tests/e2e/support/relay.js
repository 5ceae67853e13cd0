// A client of the server's relay and post, with the frames of src/online/wire.rs.
import { on, once } from "node:events";
import WebSocket from "ws";

export const MAX_FRAME = 16 * 1024;
export const BEAT = Buffer.from([0]);
export const KNOCK = Buffer.from([4]);

function frame(kind, id, bytes = "") {
  const head = Buffer.from([kind, 0, 0, 0, 0]);
  head.writeUInt32BE(id, 1);
  return Buffer.concat([head, Buffer.from(bytes)]);
}

export const joined = (id) => frame(1, id);
export const left = (id) => frame(2, id);
export const packet = (id, bytes) => frame(3, id, bytes);

/** Enters a room, and gives the ids of those in it. It rejects with the HTTP status if it is turned away. */
export async function enterRelay(server, code, key, options = {}) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}room/${code}/relay?seat=${key}`, options);
  const messages = on(socket, "message", { close: ["close"] });
  const closed = new Promise((resolve) => socket.on("close", resolve));
  const next = async () => (await messages.next()).value?.[0];
  await once(socket, "open");
  const others = [];
  for (let first = await next(); !first.equals(BEAT); first = await next()) others.push(first.readUInt32BE(1));
  return { others, next, closed, socket, send: (bytes) => socket.send(bytes) };
}

/** Two sockets in a room, each with its `id`. */
export async function relayPair(server, code, options) {
  const first = await enterRelay(server, code, "first", options);
  const second = await enterRelay(server, code, "second", options);
  return [Object.assign(first, { id: second.others[0] }), Object.assign(second, { id: (await first.next()).readUInt32BE(1) })];
}

export function post(server, code, request, headers = {}) {
  const body = typeof request === "string" ? request : JSON.stringify(request);
  return fetch(`${server.url}room/${code}/post`, { method: "POST", body, headers });
}
