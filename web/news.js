// What happens in the page, queued for the game's next frame.

/** @type {string[]} */
const queue = [];
let listener = () => {};

/** @param {() => void} callback runs a frame of the game */
export function onNews(callback) {
  listener = callback;
}

export function wake() {
  listener();
}

/** @param {Record<string, unknown>} news */
export function tell(news) {
  queue.push(JSON.stringify(news));
  wake();
}

/**
 * Queues one of the game's `InputKind`s, for a frame that is coming anyway.
 * @param {unknown} kind
 * @param {Event} [event] what it came from
 */
export function queueInput(kind, event) {
  queue.push(JSON.stringify({ input: [Math.round(event?.timeStamp ?? performance.now()), kind] }));
}

/**
 * @param {unknown} kind
 * @param {Event} [event]
 */
export function tellInput(kind, event) {
  queueInput(kind, event);
  wake();
}

export function nextNews() {
  return queue.shift();
}
