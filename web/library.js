// The library's volumes, as named blobs in IndexedDB. A promise here fails with "blocked" where the
// browser keeps nothing, and with "missing" for a name that it does not have.
import { tell } from "./news.js";

const STORE = "library";
/** Some versions of Safari never answer the first request. */
const OPENING_SECONDS = 15;
/** How long the library may work before the page has its turn. */
const SLICE_MILLISECONDS = 12;

/** @type {Promise<IDBDatabase> | undefined} */
let opened;
let lastPause = 0;

const otherTabs = "BroadcastChannel" in window ? new BroadcastChannel("janggi-library") : undefined;
otherTabs?.addEventListener("message", () => tell({ storage_changed: null }));

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    setTimeout(reject, OPENING_SECONDS * 1000);
    let request;
    try {
      request = indexedDB.open("janggi", 1);
    } catch {
      return reject("blocked");
    }
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = (event) => {
      event.preventDefault();
      reject(["SecurityError", "InvalidStateError"].includes(request.error?.name ?? "") ? "blocked" : request.error);
    };
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = database.onversionchange = () => (opened = void database.close());
      resolve(database);
    };
  });
}

/**
 * The request's result, once its transaction is complete.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  try {
    const transaction = (await (opened ??= open())).transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    if (mode === "readwrite") otherTabs?.postMessage(null);
    return request.result;
  } catch (error) {
    // A phone can drop the connection without a word, so the next request makes a new one.
    opened?.then((database) => database.close(), () => {});
    opened = undefined;
    throw error;
  }
}

export function listBlobs() {
  return transact("readonly", (store) => store.getAllKeys());
}

/** @param {string} name */
export async function readBlob(name) {
  const bytes = await transact("readonly", (store) => store.get(name));
  if (bytes === undefined) throw "missing";
  return bytes instanceof Uint8Array ? bytes : new Uint8Array();
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes a view of the game's memory, which lasts only for this call
 */
export function writeBlob(name, bytes) {
  const copy = bytes.slice();
  return transact("readwrite", (store) => store.put(copy, name));
}

/** @param {string} name */
export function removeBlob(name) {
  return transact("readwrite", (store) => store.delete(name));
}

/** @param {string} name */
export async function setBlobAside(name) {
  const [names, value] = await Promise.all([listBlobs(), transact("readonly", (store) => store.get(name))]);
  let number = 1;
  while (names.includes(`${name}.unreadable-${number}`)) number++;
  await transact("readwrite", (store) => {
    store.delete(name);
    return store.put(value, `${name}.unreadable-${number}`);
  });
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
