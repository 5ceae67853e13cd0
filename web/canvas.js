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
  shrinkBeforeGrowing();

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

/**
 * wgpu sets the width and then the height, and each makes a new buffer. When a phone is turned,
 * the first of them would be a square of its longer side.
 */
function shrinkBeforeGrowing() {
  const actual = HTMLCanvasElement.prototype;
  const size = { width: canvas.width, height: canvas.height };
  /** @param {number} height */
  const resize = (height) => {
    const sides = /** @type {("width" | "height")[]} */ (height < size.height ? ["height", "width"] : ["width", "height"]);
    size.height = height;
    for (const side of sides) if (Reflect.get(actual, side, canvas) !== size[side]) Reflect.set(actual, side, size[side], canvas);
  };
  Object.defineProperties(canvas, {
    width: { get: () => size.width, set(width) { size.width = width; } },
    height: { get: () => size.height, set: resize },
  });
}

export function pixelRatio() {
  return devicePixelRatio;
}

/** In CSS pixels. A tab that opens in the background may have no size yet. */
export const canvasWidth = () => Math.max(1, canvas.clientWidth);
export const canvasHeight = () => Math.max(1, canvas.clientHeight);
