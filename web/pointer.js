// The mouse and fingers on the canvas. They are passed on with their own times, which winit drops.
import { canvas } from "./canvas.js";
import { queueInput, tellInput, wake } from "./news.js";

const PIXELS_PER_LINE = 50;
const RIGHT_BUTTON = 2;
const PHASES = /** @type {const} */ ([["pointerdown", "down"], ["pointermove", "move"], ["pointerup", "up"], ["pointercancel", "cancel"]]);

for (const [type, phase] of PHASES) {
  // On the window and in the capture phase, to be ahead of the frame that winit's listener starts.
  addEventListener(type, (event) => {
    const isRight = event.button === RIGHT_BUTTON && event.pointerType === "mouse";
    // A finger on a real button can still scroll what it lies in.
    const isOnButton = event.pointerType === "touch" && event.target instanceof Element && event.target.matches("button.native");
    if ((event.target !== canvas && !isOnButton) || (phase === "down" && event.button !== 0 && !isRight)) return;
    // A drag goes on over the real controls, and outside the window.
    if (phase === "down" && event.isTrusted && !isOnButton) canvas.setPointerCapture(event.pointerId);
    const { left, top } = canvas.getBoundingClientRect();
    const device = event.pointerType === "mouse" ? "mouse" : { finger: Math.abs(event.pointerId) };
    const at = [event.clientX - left, event.clientY - top];
    // While another button is held, the right one's changes come as moves.
    queueInput(isRight ? { right_button: [(event.buttons & 2) !== 0, at] } : { pointer: [device, phase, at] }, event);
    if (phase !== "move" || isRight) wake();
  }, true);
}
canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && tellInput("mouse_left", event));
addEventListener("wheel", (event) => {
  if (event.target instanceof HTMLTextAreaElement) return;
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : Math.sign(event.deltaY) * PIXELS_PER_LINE;
  if (!event.ctrlKey) tellInput({ wheel: pixels }, event);
}, { passive: true });
addEventListener("blur", (event) => tellInput("focus_lost", event));
