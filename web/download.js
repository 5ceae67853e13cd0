// Fetches the build's files, with progress.
const STALL_SECONDS = 40;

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
   * It counts unpacked bytes and sets the type itself, so it does not depend on the host's headers.
   * @param {string} name
   * @param {string} type
   */
  async response(name, type) {
    const { url, bytes } = BUILD.files[name];
    const stall = new AbortController();
    let timer = 0;
    const watch = () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => stall.abort(), STALL_SECONDS * 1000);
    };
    watch();
    const { ok, body } = await fetch(url, { signal: stall.signal });
    if (!ok || !body) throw new Error(`${url} is missing`);
    let missing = bytes;
    const counter = new TransformStream({
      transform: (chunk, output) => {
        // A host's fallback page can come with status 200.
        if (missing === bytes && chunk[0] === "<".charCodeAt(0)) throw new Error(`${url} is a page`);
        watch();
        missing -= chunk.length;
        this.received += chunk.length;
        this.report?.(this.received / this.total);
        output.enqueue(chunk);
      },
      flush: () => {
        clearTimeout(timer);
        if (missing !== 0) throw new Error(`${url} has the wrong size`);
      },
    });
    return new Response(body.pipeThrough(counter), { headers: { "Content-Type": type } });
  }
}

/**
 * @param {string} name
 * @param {Download} download
 */
export async function preload(name, download) {
  const response = await download.response(name, "application/octet-stream");
  files.set(name, new Uint8Array(await response.arrayBuffer()));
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
