// What online play needs from the page: addresses, one HTTP request, and care for WebRTC.
const LOOKUP_SECONDS = 8;

/** Each socket's connections and channels. @type {Map<number, (RTCPeerConnection | RTCDataChannel)[]>} */
const made = new Map();
let latest = 0;

export function site() {
  return new URL(".", location.href).href;
}

export function server() {
  return document.documentElement.dataset.server ?? site();
}

/**
 * The status and the body as JSON, with status 0 for no answer.
 * @param {string} url
 */
export async function get(url) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), LOOKUP_SECONDS * 1000);
  try {
    const response = await fetch(url, { signal: patience.signal, cache: "no-store", credentials: "omit" });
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

export const hasWebRtc = () => "RTCPeerConnection" in window;

if (hasWebRtc()) {
  const { prototype } = RTCPeerConnection;
  const { createDataChannel } = prototype;
  prototype.createDataChannel = function (...options) {
    const channel = createDataChannel.apply(this, options);
    made.get(latest)?.push(channel, this);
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
