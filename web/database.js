// Transactions in IndexedDB. They fail with "blocked" where the browser keeps nothing.

/** Release 0.1.0 made it for the library, and its open tabs still use it. */
const STORE = "library";
/** Some versions of Safari never answer the first request, and a phone can drop a connection without a word. */
const PATIENCE_SECONDS = 8;

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * It counts second by second, so that the time in which the page was busy or frozen is only one.
 * @template T
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
function inTime(promise) {
  return new Promise((resolve, reject) => {
    let seconds = 0;
    const timer = setInterval(() => ++seconds === PATIENCE_SECONDS && (clearInterval(timer), reject("silent")), 1000);
    promise.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    let request;
    try {
      request = indexedDB.open("janggi", 1);
    } catch {
      return reject("blocked");
    }
    let isNew = false;
    request.onupgradeneeded = () => (isNew = !!request.result.createObjectStore(STORE));
    request.onerror = (event) => {
      event.preventDefault();
      const name = request.error?.name ?? "";
      if (["SecurityError", "InvalidStateError"].includes(name)) reject("blocked");
      else reject(isNew || name === "QuotaExceededError" ? "absent" : request.error);
    };
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = database.onversionchange = () => (opened = void database.close());
      resolve(database);
    };
  });
}

/**
 * Gives what `ask` returns, once its requests are complete and on the disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} ask
 * @returns {Promise<T>}
 */
export async function transact(mode, ask) {
  try {
    const transaction = (await inTime((opened ??= open()))).transaction(STORE, mode, { durability: "strict" });
    const requests = ask(transaction.objectStore(STORE));
    await inTime(new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject })));
    return requests;
  } catch (error) {
    // The next request makes a new connection.
    opened?.then((database) => database.close(), () => {});
    opened = undefined;
    // A database that could not be made has nothing to read, but there may be room for it later.
    throw error === "absent" && mode === "readonly" ? "blocked" : error;
  }
}
