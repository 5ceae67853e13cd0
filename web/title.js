// The tab's title. A hidden tab runs no frames, so the page itself says when it is your turn.
let title = "";
let call = "";
let isYourTurn = false;

function show() {
  if (title) document.title = document.hidden && isYourTurn ? call : title;
}

document.addEventListener("visibilitychange", show);

/**
 * @param {string} usual
 * @param {string} whenCalled
 */
export function setTitle(usual, whenCalled) {
  [title, call] = [usual, whenCalled];
  show();
}

/** @param {boolean} flag */
export function flagTurn(flag) {
  isYourTurn = flag;
  show();
}

export function isHidden() {
  return document.hidden;
}

/** @type {Promise<unknown> | undefined} */
let nextChange;

export function visibilityChange() {
  nextChange ??= new Promise((done) => document.addEventListener("visibilitychange", done, { once: true }));
  return nextChange.then(() => void (nextChange = undefined));
}
