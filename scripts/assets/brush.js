// Sweeps a pointed brush along a centre line, and gives the ink as SVG.

/** @typedef {[x: number, y: number, width: number]} Touch */

const STEPS = 40;
// A right-handed writer's brush lies with its tip to the upper left, which shapes every entry and shoulder.
const FOOTPRINT = "M-.56-.52Q.1-.5 .34-.26A.43.43 0 0 1-.26.34Q-.48.1-.56-.52Z";

/**
 * A point of the smooth curve from `from` to `to`, whose slopes come from their neighbours.
 * @param {Touch[]} touches the one before, from, to, and the one after
 * @param {number} t
 */
function between([before, from, to, after], t) {
  const distance = (/** @type {Touch} */ a, /** @type {Touch} */ b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const length = distance(from, to);
  return from.map((start, axis) => {
    const rise = to[axis] - start;
    const leaving = ((to[axis] - before[axis]) * length) / (distance(before, from) + length);
    const arriving = ((after[axis] - start) * length) / (distance(to, after) + length);
    return start + t * (leaving + t * (3 * rise - 2 * leaving - arriving + t * (leaving + arriving - 2 * rise)));
  });
}

/** @param {string} stroke touches as "x y width", parted by a comma, or by a semicolon where the brush stops and turns */
export function sweep(stroke) {
  const prints = [];
  /** @type {Touch[]} */
  let run = [];
  for (const part of stroke.split(";")) {
    run = [...run.slice(-1), ...part.split(",").map((touch) => /** @type {Touch} */ (touch.trim().split(" ").map(Number)))];
    for (let index = 0; index + 1 < run.length; index++) {
      const touches = [run[index - 1] ?? run[index], run[index], run[index + 1], run[index + 2] ?? run[index + 1]];
      for (let step = 0; step <= STEPS; step++) {
        const [x, y, width] = between(touches, step / STEPS);
        prints.push(`<path d="${FOOTPRINT}" transform="translate(${x} ${y})scale(${width})"/>`);
      }
    }
  }
  return prints.join("");
}
