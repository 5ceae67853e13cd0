// What hides the canvas until the game is playable, and again if it stops.
import { canvas } from "./canvas.js";
import { followGameFocus } from "./controls.js";
import { element } from "./dom.js";
import { stopKnocking } from "./invitation.js";

const stage = element("stage", HTMLElement);
const cover = element("cover", HTMLElement);
const heading = element("heading", HTMLElement);
const room = element("room", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const message = element("message", HTMLElement);
const retry = element("retry", HTMLButtonElement);
let words = BUILD.words.en;
let failed = false;

retry.addEventListener("click", () => location.reload());

/** @param {string} language */
export function speak(language) {
  words = BUILD.words[language];
  document.documentElement.lang = language;
  element("title", HTMLElement).textContent = heading.textContent = words.title;
  canvas.setAttribute("aria-label", words.title);
  retry.textContent = words["page-retry"];
  if (!cover.hidden) document.title = words.title;
}

/** @param {string} id */
export function say(id) {
  if (!failed) message.textContent = words[id];
}

/** @param {string | undefined} code of the room that the game will open */
export function nameRoom(code) {
  if (!code) return;
  room.textContent = words["page-joining"].replace("{code}", code);
  room.hidden = false;
}

/** @param {number} share */
export function showProgress(share) {
  progress.value = share;
}

export function lift() {
  if (failed) return;
  stopKnocking();
  cover.hidden = true;
  heading.hidden = false;
  stage.removeAttribute("inert");
  canvas.tabIndex = -1;
  followGameFocus();
}

/**
 * The first failure stays, since later ones follow from it.
 * @param {string} id
 */
export function fail(id) {
  say(id);
  stopKnocking();
  stage.setAttribute("inert", "");
  failed = heading.hidden = room.hidden = progress.hidden = true;
  cover.hidden = retry.hidden = false;
  retry.focus();
}
