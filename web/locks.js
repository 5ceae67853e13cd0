// Which tab holds a seat. The latest to ask for it wins, since an older tab on a phone is usually
// asleep. Web Locks would do, but a page on plain http has none.
//
// A tab loses a lock by a message, which needs no storage, or by a mark in local storage, which a
// tab that has just woken sees before any message.
import { tell } from "./news.js";
import { local } from "./web-storage.js";

const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
const channel = "BroadcastChannel" in window ? new BroadcastChannel("janggi") : undefined;
/** Each with the mark that this tab left, or could not replace. @type {Map<string, string | undefined>} */
const own = new Map();
/** What each other tab that is awake says it holds. @type {Map<string, string[]>} */
const others = new Map();

/** @param {string} name */
const markOf = (name) => `janggi/claim/${name}`;

/** @param {{ isNew?: boolean, taken?: string, names?: string[] }} [news] */
const broadcast = (news) => channel?.postMessage({ tab, names: [...own.keys()], ...news });

channel?.addEventListener("message", ({ data }) => {
  others.set(data.tab, data.names);
  if (own.delete(data.taken) || data.isNew) broadcast();
  tell({ storage_changed: null });
});
addEventListener("pagehide", () => broadcast({ names: [] }));
broadcast({ isNew: true });

/** @param {string} name */
export function lock(name) {
  local.set(markOf(name), tab);
  own.set(name, local.get(markOf(name)));
  broadcast({ taken: name });
}

/** @param {string} name */
export function holds(name) {
  if (own.get(name) !== local.get(markOf(name))) own.delete(name);
  return own.has(name);
}

/**
 * Whether the tab that asked for it last has given it up.
 * @param {string} name
 */
export function isVacant(name) {
  return !isLocked(name) && [undefined, tab].includes(local.get(markOf(name)));
}

/** @param {string} name */
export function release(name) {
  if (holds(name)) local.set(markOf(name), undefined);
  own.delete(name);
  broadcast();
}

/** By another tab. @param {string} name */
export function isLocked(name) {
  return [...others.values()].some((names) => names.includes(name));
}
