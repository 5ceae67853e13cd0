// What the game calls. src/platform/web/page.rs declares the same functions.
import * as cover from "./cover.js";
import { element } from "./dom.js";
import { poll } from "./download.js";
import { rememberLanguage } from "./language.js";
import { wake } from "./news.js";
import { findSubscription } from "./push.js";
import { followVersions, noteCrash, notePlayable } from "./reloading.js";

export { wakeSpeaker } from "./audio.js";
export { stayAwake } from "./awake.js";
export { canvasHeight, canvasWidth, pixelRatio } from "./canvas.js";
export { mirror } from "./controls.js";
export * from "./engine.js";
export { persist } from "./erasure.js";
export { download, takeFile } from "./files.js";
export * from "./history.js";
export * from "./locks.js";
export * from "./network.js";
export { nextNews, onNews } from "./news.js";
export { canCopyImage, canShareFile, forgetPicture, makePicture } from "./pictures.js";
export { keepNotices } from "./push.js";
export { quirks } from "./quirks.js";
export { notePlace, takePlace } from "./reloading.js";
export * from "./storage.js";
export * from "./title.js";

const KEPT_ANNOUNCEMENTS = 20;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const lightScheme = matchMedia("(prefers-color-scheme: light)");
lightScheme.addEventListener("change", wake);

export function systemLanguages() {
  return [...navigator.languages];
}

/** @param {number} seconds since 1970 */
export function localTime(seconds) {
  const shifted = new Date((seconds - 60 * new Date(seconds * 1000).getTimezoneOffset()) * 1000);
  return shifted.toJSON()?.slice(0, 16).replace("T", " ") ?? "";
}

export function reducesMotion() {
  return lessMotion.matches;
}

export function prefersLight() {
  return lightScheme.matches;
}

/** @param {Uint32Array} pattern milliseconds on and off, in turn */
export function vibrate(pattern) {
  // Before the first tap a browser refuses, and logs an error.
  if ("vibrate" in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate([...pattern]);
}

export function canShare() {
  return "share" in navigator;
}

/** @param {string} name */
export function file(name) {
  // A sound that arrives changes nothing on screen, and the frame that plays it will find it.
  return poll(name, name.endsWith(".wav") ? () => {} : wake);
}

/** @param {string} language */
export function speak(language) {
  cover.speak(language);
  rememberLanguage(language);
}

export function playable() {
  cover.lift();
  notePlayable();
  // Plain http and private windows have no service worker. The game then needs the network.
  findSubscription(followVersions());
}

export function crashed() {
  if (noteCrash()) cover.fail("page-crashed");
}

/** @param {string} message */
export function panicked(message) {
  console.error(message);
  crashed();
}

/** @param {string} text */
export function announce(text) {
  const log = element("announcements", HTMLElement);
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}
