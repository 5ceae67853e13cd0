/** Browsers keep sound off until the player acts, and the game's audio library never asks again. */
export function unlockOnFirstInput() {
  if (!("AudioContext" in window)) return;
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      // Every time, since a phone call or another app suspends it again.
      for (const type of ["pointerup", "touchend", "keydown"]) {
        addEventListener(type, () => this.state !== "running" && this.resume().catch(() => {}), true);
      }
    }
  };
}
