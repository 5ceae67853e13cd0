// The `Storage` of crates/store: bytes by key, in IndexedDB. The folder `local/` is local storage,
// where release 0.1.0 kept its texts, and where a closing page leaves its journal.
import { transact } from "./database.js";
import { tell } from "./news.js";
import { local } from "./web-storage.js";

const LOCAL = "local/";
const LOCAL_PREFIX = "janggi/";
const JOURNAL = `${LOCAL_PREFIX}journal`;
/** Each folder's prefix in the database. The library has none, as in 0.1.0, and its names sort last. @type {Record<string, string>} */
const PREFIXES = { "": "./", "games/": "/games/", "library/": "" };
/** From so many games on, one request for all between the first and the last is quicker. */
const MANY = 50;
/** How long the store may work before the page has its turn. */
const SLICE_MILLISECONDS = 12;

let lastPause = 0;

const otherTabs = "BroadcastChannel" in window ? new BroadcastChannel("janggi-library") : undefined;
otherTabs?.addEventListener("message", () => tell({ storage_changed: null }));
addEventListener("storage", ({ key }) => key?.startsWith(LOCAL_PREFIX) !== false && tell({ storage_changed: null }));
// A tab that was frozen may have missed a message.
document.addEventListener("visibilitychange", () => document.hidden || tell({ storage_changed: null }));

/** @param {string} key */
const folderOf = (key) => key.slice(0, key.indexOf("/") + 1);
/** @param {string} key */
const isLocal = (key) => folderOf(key) === LOCAL;
/** @param {string} key */
const storedKey = (key) => (PREFIXES[folderOf(key)] ?? LOCAL_PREFIX) + key.slice(folderOf(key).length);

/** Anything but bytes is damage. @param {unknown} value */
const asBytes = (value) => (value === undefined || value instanceof Uint8Array ? value : new Uint8Array());

/** @param {string} key */
function getLocal(key) {
  const text = local.get(storedKey(key));
  return text === undefined ? undefined : new TextEncoder().encode(text);
}

/**
 * @param {Uint8Array | undefined} a
 * @param {Uint8Array | undefined} b
 */
const areSame = (a, b) => (a && b ? a.length === b.length && a.every((byte, index) => byte === b[index]) : a === b);

/** @param {string} folder */
export async function keys(folder) {
  const prefix = PREFIXES[folder] ?? LOCAL_PREFIX;
  const range = () => IDBKeyRange.bound(prefix || "0", `${prefix}\uffff`);
  const found = folder === LOCAL ? local.keys() : (await transact("readonly", (store) => store.getAllKeys(range()))).result;
  return found.map(String).filter((key) => key.startsWith(prefix)).map((key) => folder + key.slice(prefix.length));
}

/** @param {string[]} keys */
export async function get(keys) {
  const wanted = keys.filter((key) => !isLocal(key)).map(storedKey).sort();
  const games = wanted.filter((key) => key.startsWith(PREFIXES["games/"]));
  const range = games.length >= MANY ? IDBKeyRange.bound(games[0], games[games.length - 1]) : undefined;
  /** @type {Map<IDBValidKey, unknown>} */
  const found = new Map();
  if (wanted.length) {
    await transact("readonly", (store) => {
      for (const key of wanted.filter((key) => !range?.includes(key))) {
        const request = store.get(key);
        request.onsuccess = () => found.set(key, request.result);
      }
      if (!range) return;
      const [names, values] = [store.getAllKeys(range), store.getAll(range)];
      values.onsuccess = () => names.result.forEach((name, index) => found.set(name, values.result[index]));
    });
  }
  return keys.map((key) => (isLocal(key) ? getLocal(key) : asBytes(found.get(storedKey(key)))));
}

/**
 * Gives false, and changes nothing, unless every key holds what is expected.
 * @param {[key: string, expected: Uint8Array | undefined, value: Uint8Array | undefined][]} writes
 */
export async function commit(writes) {
  const [removals, rest] = [writes.filter(([key]) => isLocal(key)), writes.filter(([key]) => !isLocal(key))];
  const isLocalAsExpected = () => removals.every(([key, expected]) => areSame(getLocal(key), expected));
  let isAsExpected = isLocalAsExpected();
  if (rest.length && isAsExpected) {
    await transact("readwrite", (store) => {
      const found = rest.map(([key]) => store.get(storedKey(key)));
      found[found.length - 1].onsuccess = () => {
        isAsExpected = rest.every(([, expected], index) => areSame(asBytes(found[index].result), expected));
        try {
          for (const [key, , value] of isAsExpected ? rest : []) {
            if (value) store.put(value, storedKey(key));
            else store.delete(storedKey(key));
          }
        } catch {
          store.transaction.abort();
        }
      };
    });
    otherTabs?.postMessage(null);
  }
  if (isAsExpected && isLocalAsExpected()) for (const [key] of removals) local.set(storedKey(key), undefined);
  return isAsExpected;
}

/**
 * A reload cuts a transaction short, and a hidden tab may be discarded without a word.
 * @param {(found: string | undefined) => string | undefined} journal gives the writes that are not confirmed
 */
export function onLeaving(journal) {
  const write = () => {
    const text = journal(local.get(JOURNAL));
    if (text) local.set(JOURNAL, text);
  };
  addEventListener("pagehide", write);
  document.addEventListener("visibilitychange", () => document.hidden && write());
}

/** A promise to wait for, if the page is due its turn. A timer would be slowed in a hidden tab. */
export function pause() {
  if (performance.now() - lastPause < SLICE_MILLISECONDS) return undefined;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve((lastPause = performance.now()));
    };
    port2.postMessage(null);
  });
}
