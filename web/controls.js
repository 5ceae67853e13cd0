// Real DOM controls laid over the canvas, so that screen readers, Tab, the phone's keyboard and the clipboard work.
// The game draws them and owns the other keys; only text fields are drawn here.
import { canvas } from "./canvas.js";
import { element } from "./dom.js";
import { chooseFile } from "./files.js";
import { focusCursor, grid, showCells } from "./grid.js";
import { tell } from "./news.js";

/** @typedef {{ key: number, kind: string, value?: any, label: string, takes_records: boolean, rect: number[] }} Node */

/** These need the browser to see the tap itself. */
const NATIVE = ["field", "selectable", "copy", "share", "upload"];
const GAME_KEYS = ["Enter", " ", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End", "/"];

const layer = element("controls", HTMLElement);
/** @type {Map<number, { node: Node, view: HTMLElement }>} */
let shown = new Map();
/** @type {number | undefined} */
let gameFocus;
let usingKeys = false;
let boardKey = 0;

grid.addEventListener("focusin", () => tell({ request: { focus: [boardKey, usingKeys] } }));

/** @param {string} json */
export function mirror(json) {
  /** @type {{ nodes: Node[], focus?: number, focus_visible: boolean, text_zoom: number, cells: string[], cursor: number, dialog?: string }} */
  const { nodes, focus, focus_visible: visible, text_zoom: zoom, cells, cursor, dialog } = JSON.parse(json);
  const hadFocus = layer.contains(document.activeElement);
  const earlier = shown;
  shown = new Map(nodes.map((node) => [node.key, { node, view: update(node, earlier.get(node.key)) }]));
  for (const [key, { view }] of earlier) if (shown.get(key)?.view !== view) view.remove();
  // Moving an element would take its focus, so only those out of order are moved.
  [...shown.values()].forEach(({ view }, index) => layer.children[index] !== view && layer.insertBefore(view, layer.children[index] ?? null));
  layer.style.fontSize = `${17 * zoom}px`;
  showCells(cells, cursor);
  for (const [name, value] of Object.entries({ role: "dialog", "aria-modal": "true", "aria-label": dialog })) {
    if (dialog) layer.setAttribute(name, value ?? "");
    else layer.removeAttribute(name);
  }
  const lostFocus = hadFocus && !layer.contains(document.activeElement);
  const moved = focus !== gameFocus && (hadFocus || visible);
  gameFocus = focus;
  if (lostFocus || moved) followGameFocus();
}

export function followGameFocus() {
  const view = shown.get(gameFocus ?? -1)?.view ?? canvas;
  if (view === grid) focusCursor();
  else view.focus({ preventScroll: true });
}

/**
 * @param {Node} node
 * @param {{ node: Node, view: HTMLElement } | undefined} earlier
 */
function update(node, earlier) {
  const view = earlier?.node.kind === node.kind ? earlier.view : create(node);
  const [left, top, width, height] = node.rect.map((pixels) => `${pixels}px`);
  Object.assign(view.style, { left, top, width, height });
  if (view instanceof HTMLInputElement) {
    view.ariaLabel = view.placeholder = node.label;
    // While it is being typed in, the game's copy lags behind.
    const isTyping = document.activeElement === view && !view.readOnly && node.value !== "";
    if (!isTyping && node.value !== earlier?.node.value) view.value = node.value;
  } else if (node.kind === "text") {
    if (view.textContent !== node.label) view.textContent = node.label;
  } else {
    view.ariaLabel = node.label;
    if (node.kind === "choice") view.ariaPressed = String(node.value);
  }
  return view;
}

/** @param {Node} node */
function create({ key, kind, takes_records: takesRecords }) {
  if (kind === "text") return document.createElement("p");
  if (kind === "board") {
    boardKey = key;
    return grid;
  }
  const isText = kind === "field" || kind === "selectable";
  const view = document.createElement(isText ? "input" : "button");
  view.className = NATIVE.includes(kind) ? "native" : "";
  view.addEventListener("focus", () => tell({ request: { focus: [key, usingKeys] } }));
  if (view instanceof HTMLInputElement) {
    Object.assign(view, { readOnly: kind === "selectable", autocomplete: "off", spellcheck: false, maxLength: 600 });
    Object.assign(view, { autocapitalize: "off", enterKeyHint: "go" });
    view.toggleAttribute("data-takes-records", takesRecords);
    view.addEventListener("input", () => tell({ request: { edit: [key, view.value] } }));
    view.addEventListener("click", () => view.readOnly && view.select());
  } else {
    view.addEventListener("click", () => press(key));
  }
  return view;
}

/** @param {number} key */
async function press(key) {
  const { kind, value } = shown.get(key)?.node ?? {};
  if (kind === "upload") {
    chooseFile();
  } else if (kind === "share") {
    // Closing the share sheet rejects.
    await navigator.share(value.startsWith("http") ? { url: value } : { text: value }).catch(() => {});
  } else if (kind !== "copy" || (await copy(value))) {
    tell({ request: { press: key } });
  }
}

/**
 * Plain http has no clipboard. There the text is selected, and copied the old way if that works.
 * @param {string} text
 */
async function copy(text) {
  if (await navigator.clipboard?.writeText(text).then(() => true, () => false)) return true;
  const field = [...layer.querySelectorAll("input")].find((input) => input.value === text);
  field?.focus();
  field?.select();
  return field !== undefined && document.execCommand("copy");
}

/** @param {KeyboardEvent} event */
function passToGame(event) {
  if (!event.isTrusted) return;
  // winit hears only what is passed on here, and so never Tab or a shortcut.
  event.stopPropagation();
  usingKeys = true;
  if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing || !GAME_KEYS.includes(event.key)) return;
  const { target, key, code, repeat, type } = event;
  if (target instanceof HTMLInputElement && key !== "Enter" && key !== "Escape") return;
  if (target instanceof HTMLButtonElement && target.className && (key === "Enter" || key === " ")) return;
  event.preventDefault();
  canvas.dispatchEvent(new KeyboardEvent(type, { key, code, repeat }));
}

const stage = element("stage", HTMLElement);
stage.addEventListener("keydown", passToGame, true);
stage.addEventListener("keyup", passToGame, true);
stage.addEventListener("pointerdown", () => (usingKeys = false), true);
