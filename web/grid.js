// The board as a grid of 9 by 10 for screen readers. One cell, the game's cursor, takes the focus.
import { tellInput } from "./news.js";

const [COLUMNS, ROWS] = [9, 10];

/** @param {string} role */
function part(role) {
  const view = document.createElement("div");
  view.setAttribute("role", role);
  return view;
}

export const grid = part("grid");
const cells = Array.from({ length: COLUMNS * ROWS }, () => part("gridcell"));
let cursor = 0;
let isFollowing = false;

for (let first = 0; first < cells.length; first += COLUMNS) {
  grid.appendChild(part("row")).append(...cells.slice(first, first + COLUMNS));
}
cells.forEach((cell, index) => {
  cell.addEventListener("click", () => tellInput({ request: { tap: index } }));
  // The game's cursor may already be a step further, so its own moves are not told back to it.
  cell.addEventListener("focus", () => isFollowing || tellInput({ request: { visit: index } }));
});

/**
 * @param {string[]} labels
 * @param {number} at the cursor's cell
 */
export function showCells(labels, at) {
  labels.forEach((label, index) => {
    if (cells[index].textContent !== label) cells[index].textContent = label;
    cells[index].tabIndex = index === at ? 0 : -1;
  });
  cursor = at;
  if (grid.contains(document.activeElement)) focusCursor();
}

export function focusCursor() {
  isFollowing = true;
  cells[cursor].focus({ preventScroll: true });
  isFollowing = false;
}
