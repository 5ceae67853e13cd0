// The canvas: whether it can be drawn, and with how many pixels.
import { element } from "./dom.js";

/** Some Android phones crash on a larger canvas. */
const PHONE_LIMIT = 4096;

export const canvas = element("game", HTMLCanvasElement);

/** Returns whether there is WebGL 2. */
export function prepareCanvas() {
  // With the options that wgpu asks for, since it gets this same context.
  const context = canvas.getContext("webgl2", { antialias: false });
  if (!context) return false;
  const largest = context.getParameter(context.MAX_TEXTURE_SIZE);
  limitPixels(matchMedia("(pointer: coarse)").matches ? Math.min(PHONE_LIMIT, largest) : largest);

  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  return true;
}

/**
 * winit has no limit on a canvas's size, so it is shown a lower pixel ratio instead.
 * @param {number} limit
 */
function limitPixels(limit) {
  const actual = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get?.bind(window);
  if (!actual) return;
  const get = () => Math.min(actual(), limit / Math.max(innerWidth, innerHeight));
  Object.defineProperty(window, "devicePixelRatio", { get, configurable: true });
  // Without this property winit multiplies by the ratio, as it does in Safari.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}

export function pixelRatio() {
  return devicePixelRatio;
}

/** In CSS pixels. A tab that opens in the background may have no size yet. */
export const canvasWidth = () => Math.max(1, canvas.clientWidth);
export const canvasHeight = () => Math.max(1, canvas.clientHeight);
