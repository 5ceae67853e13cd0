// Real DOM controls laid over the canvas, so that screen readers, Tab, the phone's keyboard and the clipboard work.
// The game draws them and owns the other keys; only text fields are drawn here.
import { canvas } from "./canvas.js";
import { copy } from "./clipboard.js";
import { element } from "./dom.js";
import { install } from "./erasure.js";
import { chooseFile } from "./files.js";
import { focusCursor, grid, showCells } from "./grid.js";
import { tell, tellInput } from "./news.js";
import { sendPicture } from "./pictures.js";
import { subscribe } from "./push.js";
import { openInBrowser } from "./quirks.js";

/** @typedef {{ key: number, kind: string, value?: any, label: string, note: string | null, rect: number[], hidden: number[] }} Node */

/** These need the browser to see the tap itself. */
const NATIVE = ["field", "digits", "lines", "paragraphs", "selectable", "copy", "share", "upload", "install", "write", "subscribe", "browse", "picture"];
const GAME_KEYS = ["Enter", " ", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End", "/"];

/** In CSS pixels, at 100%. Phones zoom in on anything smaller. */
const FIELD_TEXT = 16;

const layer = element("controls", HTMLElement);
/** @type {Map<number, { node: Node, view: HTMLElement }>} */
let shown = new Map();
/** @type {number | undefined} */
let gameFocus;
let usingKeys = false;
let boardKey = 0;

grid.addEventListener("focusin", () => tellInput({ request: { focus: [boardKey, usingKeys] } }));

/** @param {string} json */
export function mirror(json) {
  /** @type {{ nodes: Node[], focus?: number, focus_visible: boolean, text_zoom: number, cells: string[], cursor: number, dialog?: string, is_light: boolean }} */
  const { nodes, focus, focus_visible: visible, text_zoom: zoom, cells, cursor, dialog, is_light: isLight } = JSON.parse(json);
  showTheme(isLight ? "light" : "dark");
  const hadFocus = layer.contains(document.activeElement) || !!document.activeElement?.matches(".stand-in");
  const earlier = shown;
  shown = new Map(nodes.map((node) => [node.key, { node, view: update(node, zoom, earlier.get(node.key)) }]));
  for (const [key, { view }] of earlier) if (shown.get(key)?.view !== view) view.remove();
  // Moving an element would take its focus, so only those out of order are moved.
  [...shown.values()].forEach(({ view }, index) => layer.children[index] !== view && layer.insertBefore(view, layer.children[index] ?? null));
  showCells(cells, cursor);
  for (const [name, value] of Object.entries({ role: "dialog", "aria-modal": "true", "aria-label": dialog })) {
    setAttribute(layer, name, dialog ? value : null);
  }
  const lostFocus = hadFocus && !layer.contains(document.activeElement);
  // Whoever opens a note wants to type, also after a tap.
  const isNote = shown.get(focus ?? -1)?.node.kind === "paragraphs";
  const moved = focus !== gameFocus && (hadFocus || visible || isNote);
  gameFocus = focus;
  if (lostFocus || moved) followGameFocus();
}

/** @param {string} theme */
export function showTheme(theme) {
  const root = document.documentElement;
  if (root.className === theme) return;
  root.className = theme;
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) meta.setAttribute("content", getComputedStyle(root).backgroundColor);
}

export function followGameFocus() {
  const view = shown.get(gameFocus ?? -1)?.view ?? canvas;
  if (view === grid) focusCursor();
  else view.focus({ preventScroll: true });
}

/**
 * Not by `ariaLabel` and its like, which Firefox has had since 119, and Safari in full since 17.4.
 * @param {HTMLElement} view
 * @param {string} name
 * @param {string | null | undefined} value
 */
function setAttribute(view, name, value) {
  if (typeof value === "string") view.setAttribute(name, value);
  else view.removeAttribute(name);
}

/** @param {EventTarget | null} view */
const isField = (view) => view instanceof HTMLInputElement || view instanceof HTMLTextAreaElement;

/**
 * @param {Node} node
 * @param {number} zoom
 * @param {{ node: Node, view: HTMLElement } | undefined} earlier
 */
function update(node, zoom, earlier) {
  const view = earlier?.node.kind === node.kind ? earlier.view : create(node);
  const [left, top, width, height] = node.rect.map((pixels) => `${pixels}px`);
  const [above, below] = node.hidden;
  Object.assign(view.style, { left, top, width, height, clipPath: above || below ? `inset(${above}px 0 ${below}px)` : "" });
  if (isField(view)) {
    setAttribute(view, "aria-label", node.label);
    view.placeholder = node.label;
    Object.assign(view.style, { fontSize: `${FIELD_TEXT * zoom}px`, lineHeight: node.kind === "paragraphs" ? "" : height });
    // While it is being typed in, the game's copy lags behind.
    const isTyping = document.activeElement === view && !view.readOnly && node.value !== "";
    if (!isTyping && node.value !== earlier?.node.value) view.value = node.value;
  } else if (node.kind === "text") {
    if (view.textContent !== node.label) view.textContent = node.label;
  } else {
    setAttribute(view, "aria-label", node.label);
    setAttribute(view, "aria-description", node.note);
    if (node.kind === "choice") setAttribute(view, "aria-pressed", String(node.value));
  }
  return view;
}

/** @param {Node} node */
function create({ key, kind, value }) {
  if (kind === "text") return document.createElement("p");
  if (kind === "board") {
    boardKey = key;
    return grid;
  }
  // An input would drop a record's line ends, and so run its moves together.
  const selectable = String(value).includes("\n") ? "textarea" : "input";
  const view = document.createElement({ field: "input", digits: "input", selectable, lines: "textarea", paragraphs: "textarea" }[kind] ?? "button");
  view.className = NATIVE.includes(kind) ? "native" : "";
  view.addEventListener("focus", () => tellInput({ request: { focus: [key, usingKeys] } }));
  if (isField(view)) {
    Object.assign(view, { readOnly: kind === "selectable", autocomplete: "off", spellcheck: false });
    Object.assign(view, { autocapitalize: "off", enterKeyHint: "go", inputMode: kind === "digits" ? "numeric" : "" });
    if (kind === "paragraphs") Object.assign(view, { className: "native paragraphs", autocapitalize: "sentences", enterKeyHint: "enter" });
    view.addEventListener("input", () => tellInput({ request: { edit: [key, view.value] } }));
    view.addEventListener("click", () => view.readOnly && view.select());
  } else {
    view.addEventListener("click", (event) => press(key, event));
  }
  return view;
}

/**
 * @param {number} key
 * @param {Event} event
 */
async function press(key, event) {
  const { kind, value } = shown.get(key)?.node ?? {};
  if (kind === "upload") {
    chooseFile();
  } else if (kind === "share") {
    // Closing the share sheet rejects.
    await navigator.share(value.startsWith("http") ? { url: value } : { text: value }).catch(() => {});
  } else if (kind === "copy" && !(await copy(value, layer))) {
    tell({ copy_failed: value });
  } else {
    if (kind === "install") install();
    if (kind === "subscribe") subscribe(value);
    if (kind === "browse") openInBrowser(value);
    if (kind === "picture") sendPicture(value, layer);
    if (kind === "write") raiseKeyboard();
    tellInput({ request: { press: key } }, event);
  }
}

/** iOS raises it only for a `focus()` during the tap, and keeps it up when the real field takes over. */
function raiseKeyboard() {
  const standIn = Object.assign(document.createElement("textarea"), { className: "stand-in paragraphs", tabIndex: -1 });
  standIn.setAttribute("aria-hidden", "true");
  layer.after(standIn);
  standIn.focus({ preventScroll: true });
  standIn.addEventListener("blur", () => setTimeout(() => standIn.remove()));
}

/**
 * A Korean or Cyrillic layout has no Z, and goes by where the key is.
 * @param {KeyboardEvent} event
 */
function undoKey({ ctrlKey, metaKey, altKey, shiftKey, key, code }) {
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  return { Z: shiftKey ? "Redo" : "Undo", Y: metaKey ? undefined : "Redo" }[letter];
}

/** @param {KeyboardEvent} event */
function passToGame(event) {
  // winit hears no key, and the game never Tab or a shortcut.
  event.stopPropagation();
  usingKeys = true;
  const step = undoKey(event);
  if (step && !isField(event.target)) {
    event.preventDefault();
    if (event.type === "keydown") tellInput({ key: step }, event);
  }
  // Safari tells the Enter that confirms Korean or Japanese input only by its code.
  const isComposing = event.isComposing || event.keyCode === 229;
  if (event.ctrlKey || event.altKey || event.metaKey || isComposing || !GAME_KEYS.includes(event.key)) return;
  const { target, key, repeat, shiftKey, type } = event;
  if (isField(target) && key !== "Escape" && (key !== "Enter" || shiftKey || target.matches(".paragraphs"))) return;
  const activates = key === "Enter" || key === " ";
  if (activates && target instanceof HTMLButtonElement && target.className) return;
  event.preventDefault();
  if (type === "keyup" || (repeat && (activates || key === "Escape"))) return;
  // After a tap the canvas has the focus, while the game's may be on a button that needs the browser.
  const focused = shown.get(gameFocus ?? -1)?.view;
  if (activates && target === canvas && focused instanceof HTMLButtonElement && focused.className) focused.click();
  else tellInput({ key }, event);
}

const stage = element("stage", HTMLElement);
// Safari 15 lacks `overflow: clip`, and so scrolls to a control that is out of view.
stage.addEventListener("scroll", () => stage.scrollTo(0, 0));
stage.addEventListener("keydown", passToGame, true);
stage.addEventListener("keyup", passToGame, true);
stage.addEventListener("pointerdown", () => (usingKeys = false), true);
