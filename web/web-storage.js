// Local and session storage, either of which may be blocked or full.

/** @param {"localStorage" | "sessionStorage"} area */
function guarded(area) {
  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  const attempt = (use) => {
    try {
      return use(window[area]);
    } catch {
      return undefined;
    }
  };
  return {
    keys: () => attempt((storage) => Object.keys(storage)) ?? [],
    /** @param {string} key */
    get: (key) => attempt((storage) => storage.getItem(key)) ?? undefined,
    /**
     * Returns whether it worked.
     * @param {string} key
     * @param {string | undefined} text none removes the key
     */
    set: (key, text) => attempt((storage) => (text === undefined ? storage.removeItem(key) : storage.setItem(key, text), true)) ?? false,
  };
}

export const local = guarded("localStorage");
export const session = guarded("sessionStorage");
