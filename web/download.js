// Fetches the build's files, with progress.
const STALL_SECONDS = 40;
const WASM_TYPE = "application/wasm";

/** @type {Map<string, Uint8Array | "pending" | "failed">} */
const files = new Map();

/** Several files under one measure of progress. */
export class Download {
  /**
   * @param {string[]} names
   * @param {(share: number) => void} [report]
   */
  constructor(names, report) {
    this.total = names.reduce((sum, name) => sum + BUILD.files[name].bytes, 0);
    this.received = 0;
    this.report = report;
  }

  /**
   * Checks a copy of the response while `read` takes the response itself, since a browser keeps
   * compiled code only for that. It counts unpacked bytes, so it does not depend on the host's headers.
   * @template T
   * @param {string} name
   * @param {(response: Response) => Promise<T>} read
   */
  async get(name, read) {
    const { url, bytes } = BUILD.files[name];
    const stall = new AbortController();
    let timer = 0;
    const watch = () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => stall.abort(), STALL_SECONDS * 1000);
    };
    watch();
    try {
      const response = await fetch(url, { signal: stall.signal });
      const copy = response.ok && response.clone().body?.getReader();
      if (!copy) throw new Error(`${url} is missing`);
      const result = read(response);
      // A fault of the download is the one to tell.
      result.catch(() => {});
      let missing = bytes;
      for (let chunk; (chunk = (await copy.read()).value); missing -= chunk.length) {
        // A host's fallback page can come with status 200.
        if (missing === bytes && chunk[0] === "<".charCodeAt(0)) throw new Error(`${url} is a page`);
        watch();
        this.received += chunk.length;
        this.report?.(this.received / this.total);
      }
      if (missing !== 0) throw new Error(`${url} has the wrong size`);
      return result;
    } finally {
      clearTimeout(timer);
    }
  }
}

/**
 * Also from a host that does not know WebAssembly's type.
 * @param {Response} response
 */
export function compile(response) {
  const isTyped = response.headers.get("Content-Type") === WASM_TYPE;
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers: { "Content-Type": WASM_TYPE } }));
}

/**
 * @param {string} name
 * @param {Download} download
 */
export async function preload(name, download) {
  files.set(name, new Uint8Array(await download.get(name, (response) => response.arrayBuffer())));
}

/**
 * A file, or undefined while it is on its way. A failure is thrown once; the next call tries again.
 * @param {string} name
 * @param {() => void} settled
 */
export function poll(name, settled) {
  const state = files.get(name);
  if (state instanceof Uint8Array) return state;
  if (state === "failed") {
    files.delete(name);
    throw new Error(`${name} could not be fetched`);
  }
  if (!state) {
    files.set(name, "pending");
    preload(name, new Download([name]))
      .catch(() => files.set(name, "failed"))
      .then(settled);
  }
  return undefined;
}
