// The mouse and fingers on the canvas. They are passed on with their own times, which winit drops.
import { canvas } from "./canvas.js";
import { queueInput, tellInput, wake } from "./news.js";

const PIXELS_PER_LINE = 50;
const PHASES = /** @type {const} */ ([["pointerdown", "down"], ["pointermove", "move"], ["pointerup", "up"], ["pointercancel", "cancel"]]);

for (const [type, phase] of PHASES) {
  // On the window and in the capture phase, to be ahead of the frame that winit's listener starts.
  addEventListener(type, (event) => {
    if (event.target !== canvas || (phase === "down" && event.button !== 0)) return;
    // A drag goes on over the real controls, and outside the window.
    if (phase === "down" && event.isTrusted) canvas.setPointerCapture(event.pointerId);
    const { left, top } = canvas.getBoundingClientRect();
    const device = event.pointerType === "mouse" ? "mouse" : { finger: Math.abs(event.pointerId) };
    queueInput({ pointer: [device, phase, [event.clientX - left, event.clientY - top]] }, event);
    if (phase !== "move") wake();
  }, true);
}
canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && tellInput("mouse_left", event));
canvas.addEventListener("wheel", (event) => {
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : Math.sign(event.deltaY) * PIXELS_PER_LINE;
  if (!event.ctrlKey) tellInput({ wheel: pixels }, event);
}, { passive: true });
addEventListener("blur", (event) => tellInput("focus_lost", event));
