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

export function nextNews() {
  return queue.shift();
}
