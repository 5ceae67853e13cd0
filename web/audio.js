// When the speaker runs. The game's audio library would mix silence for ever, and asks only once to start.

/** Longer than any sound. */
const AWAKE_SECONDS = 3;

/** @type {AudioContext | undefined} */
let speaker;

export function wakeSpeaker() {
  speaker?.resume().catch(() => {});
}

export function manageSpeaker() {
  if (!("AudioContext" in window)) return;
  let timer = 0;
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      speaker = this;
    }

    /** @override */
    resume() {
      clearTimeout(timer);
      timer = window.setTimeout(() => this.suspend().catch(() => {}), AWAKE_SECONDS * 1000);
      return super.resume();
    }
  };
  // Browsers keep sound off until the player acts, and again after a phone call. Waking at the
  // start of a tap also has the speaker ready for the sound at its end.
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) addEventListener(type, wakeSpeaker, true);
}
