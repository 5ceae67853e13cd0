import { randomBytes } from "node:crypto";
import { createSocket } from "node:dgram";
import { on, once } from "node:events";

const COOKIE = Buffer.from("2112a442", "hex");

/** A STUN client on a loopback address. */
export async function stunClient(context, address, port) {
  const socket = createSocket(address.includes(":") ? "udp6" : "udp4").bind(0, address);
  context.after(() => socket.close());
  await once(socket, "listening");
  const replies = on(socket, "message");
  const send = (bytes) => socket.send(bytes, port, address.includes(":") ? "::1" : "127.0.0.1");
  return {
    send,
    port: socket.address().port,
    /** Sends a binding request, and gives the address, in hex, and the port of the next reply. */
    async ask() {
      const mask = Buffer.concat([COOKIE, randomBytes(12)]);
      send(Buffer.concat([Buffer.from([0, 1, 0, 0]), mask]));
      const [reply] = (await replies.next()).value;
      if (reply.readUInt16BE(0) !== 0x101 || !reply.subarray(4, 20).equals(mask) || reply.readUInt16BE(20) !== 0x20) throw new Error(`Not the answer: ${reply.toString("hex")}`);
      return [reply.subarray(28).map((byte, index) => byte ^ mask[index]).toString("hex"), reply.readUInt16BE(26) ^ 0x2112];
    },
  };
}
