// A client of the server's relay, spectator channels and mailboxes, with the frames of crates/wire/src/messages.rs.
import { on, once } from "node:events";
import WebSocket from "ws";

export const MAX_FRAME = 16 * 1024;
export const BEAT = Buffer.from([0]);
export const KNOCK = Buffer.from([4]);
const FULL = Buffer.from([6]);

function frame(kind, id, bytes = "") {
  const head = Buffer.from([kind, 0, 0, 0, 0]);
  head.writeUInt32BE(id, 1);
  return Buffer.concat([head, Buffer.from(bytes)]);
}

export const joined = (id) => frame(1, id);
export const left = (id) => frame(2, id);
export const packet = (id, bytes) => frame(3, id, bytes);
export const broadcast = (bytes) => Buffer.concat([Buffer.from([5]), Buffer.from(bytes)]);

/** Enters a room, and gives the ids of those in it. It rejects with the HTTP status if it is turned away. */
export function enterRelay(server, code, key, options = {}) {
  return enter(server, `${code}/relay?seat=${key}`, options);
}

/** The same for a spectator channel, where a player has the pass. `isFull` says that a watcher got no place. */
export function enterSpectators(server, name, key, pass) {
  return enter(server, `${name}/watch?seat=${key}${pass ? `&pass=${pass}` : ""}`, {});
}

async function enter(server, path, options) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}room/${path}`, options);
  const messages = on(socket, "message", { close: ["close"] });
  const closed = new Promise((resolve) => socket.on("close", resolve));
  const next = async () => (await messages.next()).value?.[0];
  await once(socket, "open");
  const others = [];
  let first = await next();
  for (; !first.equals(BEAT) && !first.equals(FULL); first = await next()) others.push(first.readUInt32BE(1));
  return { isFull: first.equals(FULL), others, next, closed, socket, send: (bytes) => socket.send(bytes) };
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
