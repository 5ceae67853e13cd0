// Turns overlapping ink into outlines of a few quadratic curves, which is what TrueType holds.
import { Resvg } from "@resvg/resvg-js";

/** @typedef {[x: number, y: number]} Point */

const PIXELS = 600;
const TOLERANCE = 1.1;
// A shorter edge is a speck, or a hole too small to see.
const SHORTEST_EDGE = 44;

/**
 * The closed edges of the ink, by marching squares, with the ink on their right.
 * @param {Uint8Array} pixels
 */
function edgesOf(pixels) {
  const ink = (/** @type {Point} */ [x, y]) => pixels[4 * (y * PIXELS + x) + 3] - 127.5;
  /** @type {Map<string, { point: Point, next: string }>} */
  const links = new Map();
  for (let y = 0; y + 1 < PIXELS; y++) {
    for (let x = 0; x + 1 < PIXELS; x++) {
      /** @type {Point[]} */
      const corners = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]];
      const crossings = corners.flatMap((a, index) => {
        const b = corners[(index + 1) % 4];
        if (ink(a) * ink(b) > 0) return [];
        const share = ink(a) / (ink(a) - ink(b));
        /** @type {Point} */
        const point = [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])];
        return [{ point, side: `${a[0] + b[0]} ${a[1] + b[1]}`, leavesInk: ink(a) > 0 }];
      });
      crossings.forEach(({ point, side, leavesInk }, index) => {
        if (leavesInk) links.set(side, { point, next: crossings[(index + 1) % crossings.length].side });
      });
    }
  }
  const edges = [];
  for (const start of links.keys()) {
    const edge = [];
    for (let side = start, link; (link = links.get(side)); side = link.next) {
      edge.push(link.point);
      links.delete(side);
    }
    if (edge.length >= SHORTEST_EDGE) edges.push(edge);
  }
  return edges;
}

/**
 * The control point of the curve that best follows these points, unless it strays from them.
 * @param {Point[]} points
 */
function controlFor(points) {
  const [first, last] = [points[0], points[points.length - 1]];
  /** @type {Point} */
  let control = [(first[0] + last[0]) / 2, (first[1] + last[1]) / 2];
  if (points.length < 3) return control;
  const at = (/** @type {number} */ t, /** @type {number} */ axis) => (1 - t) ** 2 * first[axis] + 2 * t * (1 - t) * control[axis] + t * t * last[axis];
  const slope = (/** @type {number} */ t, /** @type {number} */ axis) => 2 * (1 - t) * (control[axis] - first[axis]) + 2 * t * (last[axis] - control[axis]);
  let times = points.map((_, index) => index / (points.length - 1));
  // Least squares moves the control point, then Newton's method finds each point's nearest place on the curve.
  for (let round = 0; round < 12; round++) {
    const weight = times.reduce((sum, t) => sum + (2 * t * (1 - t)) ** 2, 0);
    const pull = (/** @type {number} */ axis) => times.reduce((sum, t, index) => sum + 2 * t * (1 - t) * (points[index][axis] - at(t, axis)), 0) / weight;
    control = [control[0] + pull(0), control[1] + pull(1)];
    times = times.map((t, index) => {
      const along = (points[index][0] - at(t, 0)) * slope(t, 0) + (points[index][1] - at(t, 1)) * slope(t, 1);
      return Math.min(1, Math.max(0, t + along / (slope(t, 0) ** 2 + slope(t, 1) ** 2)));
    });
  }
  return times.every((t, index) => Math.hypot(points[index][0] - at(t, 0), points[index][1] - at(t, 1)) < TOLERANCE) ? control : undefined;
}

/**
 * Each curve runs as far along the edge as it can.
 * @param {Point[]} edge
 * @returns {Point[]} the start, then each curve's control point and end
 */
function curvesOf(edge) {
  const points = [...edge, edge[0]];
  const curves = [edge[0]];
  for (let from = 0; from < edge.length; ) {
    let [to, tooFar] = [from + 1, points.length];
    while (to + 1 < tooFar) {
      const tried = Math.min(to + 32, (to + tooFar) >> 1);
      if (controlFor(points.slice(from, tried + 1))) to = tried;
      else tooFar = tried;
    }
    curves.push(controlFor(points.slice(from, to + 1)) ?? points[to], points[to]);
    from = to;
  }
  return curves;
}

/**
 * The outline as an SVG font's path, upright, with its longer side filling the em.
 * @param {string} ink SVG that draws in about the square from 0 to 100
 * @param {number} em
 * @param {string[]} fontFiles
 */
export function trace(ink, em, fontFiles = []) {
  // The blur rounds the joins a little, as wet ink does.
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-15 -15 130 130" width="${PIXELS}" height="${PIXELS}">
    <filter id="wet"><feGaussianBlur stdDeviation=".55"/></filter><g filter="url(#wet)">${ink}</g></svg>`;
  const edges = edgesOf(new Resvg(picture, { font: { loadSystemFonts: false, fontFiles } }).render().pixels);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = edges.flat().map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const scale = em / Math.max(right - left, bottom - top);
  const place = (/** @type {Point} */ [x, y]) => [x - (left + right) / 2, (top + bottom) / 2 - y].map((offset) => Math.round(em / 2 + offset * scale)).join(" ");
  return edges.map(curvesOf).map(([start, ...rest]) => `M${place(start)}Q${rest.map(place).join(" ")}Z`).join("");
}
