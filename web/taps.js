// A double tap is one tap. The game sees to that on the canvas, and this does for the real fields
// and buttons over it, which can appear under a finger just as its drawn ones do.
import { canvas } from "./canvas.js";

// As in src/input.
const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_TAP_DISTANCE = 28;

/** @type {PointerEvent | undefined} */
let lastUp;
/** What the present press is meant for. Nothing, if it only repeats the last. @type {EventTarget | null} */
let meant = null;

/** @param {MouseEvent} event */
function isNearLastUp({ timeStamp, clientX, clientY }) {
  if (!lastUp || timeStamp - lastUp.timeStamp > DOUBLE_TAP_MILLISECONDS) return false;
  return Math.hypot(clientX - lastUp.clientX, clientY - lastUp.clientY) <= DOUBLE_TAP_DISTANCE;
}

addEventListener("pointerdown", (event) => {
  // A double click within a field selects a word.
  const isInField = event.target === meant && event.target instanceof HTMLElement && event.target.matches("input, textarea");
  meant = isNearLastUp(event) && !isInField ? null : event.target;
}, true);
addEventListener("pointerup", (event) => (lastUp = event), true);

// After a touch these come last, and go to whatever is there by then.
for (const type of /** @type {const} */ (["mousedown", "click"])) {
  addEventListener(type, (event) => {
    if (event.target === canvas || event.target === meant || event.detail === 0 || !isNearLastUp(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}
