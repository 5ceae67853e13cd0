// A room's link, in the time before the game has loaded and can read it.
import { server } from "./network.js";
import { get } from "./storage.js";

const SECONDS_BETWEEN_KNOCKS = 3;

let isKnocking = false;

/** The room that the address names, if it is on this page's own server. */
function invitation() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [code, named] = [fields.get("room") ?? "", fields.get("server")];
  const isOurs = named === null || folder(named) === folder(server());
  return /^\d{8}$/.test(code) && isOurs ? { code, hasSeat: fields.has("seat") } : undefined;
}

/** @param {string} address */
const folder = (address) => address.replace(/\/*$/, "/");

/** In two groups, as the game shows it. */
export function roomCode() {
  return invitation()?.code.replace(/^\d{4}/, "$& ");
}

/** Tells the room's host, again and again, that a friend is on their way. */
export async function startKnocking() {
  const room = invitation();
  // A player who is going back to a seat is no new friend.
  if (!room || room.hasSeat) return;
  isKnocking = true;
  const [seat] = await get([`room-${room.code}-host.json`]).catch(() => []);
  if (seat) return;
  while (isKnocking) {
    const url = `${folder(server())}room/${room.code}/knock`;
    await fetch(url, { method: "POST", credentials: "omit" }).catch(() => undefined);
    await new Promise((done) => setTimeout(done, SECONDS_BETWEEN_KNOCKS * 1000));
  }
}

export function stopKnocking() {
  isKnocking = false;
}
