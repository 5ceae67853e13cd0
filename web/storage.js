// Named texts in localStorage. Where that is blocked, they last until the page closes.
const PREFIX = "janggi/";

/** @type {Map<string, string>} */
const unsaved = new Map();
let isBlocked = false;

/** @param {string} name */
export function read(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Returns false if the storage is full.
 * @param {string} name
 * @param {string} text
 */
export function write(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
    return true;
  } catch (error) {
    unsaved.set(name, text);
    isBlocked = !(error instanceof DOMException && error.name === "QuotaExceededError");
    return isBlocked;
  }
}

/** Asks the browser not to clear the texts away. Returns false if it is blocked from keeping any. */
export function persist() {
  navigator.storage?.persist?.().catch(() => {});
  return !isBlocked;
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  if (read(name) !== undefined) localStorage.removeItem(PREFIX + name);
}

/**
 * The names of the stored JSON texts that start so.
 * @param {string} start
 */
export function list(start) {
  const names = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
  } catch {
    // Blocked.
  }
  return [...names].filter((name) => name.startsWith(start) && name.endsWith(".json"));
}
