// Keeps the screen on. A browser ends the lock whenever the page is hidden, so it is asked for again.
let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function follow() {
  lock?.then((held) => held?.release());
  // Plain http has no wake lock, and a low battery refuses it.
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

document.addEventListener("visibilitychange", follow);

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  isWanted = wanted;
  follow();
}
