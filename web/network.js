// What online play needs from the page: addresses, HTTP requests, and care for WebRTC.
const LOOKUP_SECONDS = 8;
const POST_SECONDS = 15;
/** A browser finishes a request after the page has closed, if its body is under 64 KiB. */
const KEPT_ALIVE = 60_000;

/** Each socket's connections and channels. @type {Map<number, (RTCPeerConnection | RTCDataChannel)[]>} */
const made = new Map();
let latest = 0;
/** The socket that is at work. One whose room was just left runs beside the latest. */
let owner = 0;

export function site() {
  return new URL(".", location.href).href;
}

export function server() {
  return document.documentElement.dataset.server ?? site();
}

/**
 * The status and the body as JSON, with status 0 for no answer.
 * @param {string} url
 * @param {string} [body] makes it a POST
 */
export async function request(url, body) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), (body ? POST_SECONDS : LOOKUP_SECONDS) * 1000);
  const post = body ? { method: "POST", body, keepalive: body.length < KEPT_ALIVE } : {};
  try {
    const response = await fetch(url, { ...post, signal: patience.signal, cache: "no-store", credentials: "omit" });
    return JSON.stringify([response.status, await response.text()]);
  } catch {
    return JSON.stringify([0, ""]);
  }
}

export function trackConnections() {
  made.set(++latest, []);
  return latest;
}

/** @param {number} socket */
export function ownConnections(socket) {
  owner = socket;
}

/** @param {number} socket */
export function closeConnections(socket) {
  for (const part of made.get(socket) ?? []) {
    // These point into the socket that is being dropped, and would panic.
    Object.assign(part, { onopen: null, onclose: null, onicecandidate: null, onicegatheringstatechange: null });
    part.close();
  }
  made.delete(socket);
}

/** matchbox panics when a step of a handshake fails. A step that never ends is retried instead. */
const stall = () => new Promise(() => {});

/** @type {boolean | undefined} */
let canConnect;

/** Some web views and privacy settings leave the name in place and make it throw. */
export function hasWebRtc() {
  try {
    if (canConnect === undefined) new RTCPeerConnection().close();
    canConnect ??= true;
  } catch {
    canConnect = false;
  }
  return canConnect;
}

/**
 * @param {string} urls
 * @param {string} [username]
 * @param {string} [credential]
 */
export function acceptsIce(urls, username, credential) {
  try {
    new RTCPeerConnection({ iceServers: [{ urls, username, credential }] }).close();
    return true;
  } catch {
    return false;
  }
}

if (window.RTCPeerConnection?.prototype) {
  const { prototype } = RTCPeerConnection;
  const { createDataChannel } = prototype;
  prototype.createDataChannel = function (...options) {
    const channel = createDataChannel.apply(this, options);
    made.get(owner)?.push(channel, this);
    return channel;
  };
  for (const step of ["createOffer", "createAnswer", "setLocalDescription", "setRemoteDescription", "addIceCandidate"]) {
    const original = Reflect.get(prototype, step);
    /** @this {RTCPeerConnection} @param {unknown[]} options */
    const forgiving = function (...options) {
      return original.apply(this, options).catch(step === "addIceCandidate" ? () => {} : stall);
    };
    Reflect.set(prototype, step, forgiving);
  }
}
