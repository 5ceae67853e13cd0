// Which tab may write a stored text. The latest to claim it wins, since an older tab on a phone
// is usually asleep. Web Locks would do, but a page on plain http has none.
import { tell } from "./news.js";
import { read, remove, write } from "./storage.js";

const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
const channel = "BroadcastChannel" in window ? new BroadcastChannel("janggi") : undefined;
/** @type {Set<string>} */
const own = new Set();
/** What each other tab that is awake says it holds. @type {Map<string, string[]>} */
const others = new Map();

/** @param {string[]} names @param {boolean} [isNew] */
const broadcast = (names, isNew = false) => channel?.postMessage({ tab, names, isNew });

channel?.addEventListener("message", ({ data }) => {
  others.set(data.tab, data.names);
  if (data.isNew) broadcast([...own]);
  tell({ storage_changed: null });
});
addEventListener("storage", () => tell({ storage_changed: null }));
addEventListener("pagehide", () => broadcast([]));
broadcast([], true);

/** @param {string} name */
export function claim(name) {
  own.add(name);
  write(`claim/${name}`, tab);
  broadcast([...own]);
}

/** @param {string} name */
export function holds(name) {
  if (read(`claim/${name}`) !== tab) own.delete(name);
  return own.has(name);
}

/**
 * Whether the tab that claimed it last has given it up.
 * @param {string} name
 */
export function isVacant(name) {
  return read(`claim/${name}`) === undefined;
}

/** @param {string} name */
export function release(name) {
  if (holds(name)) remove(`claim/${name}`);
  own.delete(name);
  broadcast([...own]);
}

/** @param {string} name */
export function isOpenElsewhere(name) {
  return [...others.values()].some((names) => names.includes(name));
}
