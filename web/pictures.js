// Has a worker make a picture, an animation or a sheet, and keeps it for the tap that sends it on.
import { copy } from "./clipboard.js";
import { Download, compile } from "./download.js";
import { download } from "./files.js";
import { tell } from "./news.js";

/** @type {Record<string, string>} */
const TYPES = { png: "image/png", svg: "image/svg+xml", gif: "image/gif", html: "text/html" };

/** @type {{ worker?: Worker, name?: string, bytes?: Uint8Array<ArrayBuffer> }} */
let latest = {};
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @type {(name: string, bytes?: BlobPart) => File} */
const file = (name, bytes = "") => new File([bytes], name, { type: TYPES[name.split(".")[1]] });

/** Plain http has no such clipboard, and neither has Firefox before 127. */
export function canCopyImage() {
  return "ClipboardItem" in window;
}

/** @param {string} extension */
export function canShareFile(extension) {
  return !!navigator.canShare?.({ files: [file(`janggi.${extension}`)] });
}

export function forgetPicture() {
  latest.worker?.terminate();
  latest = {};
}

/**
 * @param {string} name
 * @param {Uint8Array} job
 */
export async function makePicture(name, job) {
  // It is a view of the game's memory, which moves on.
  job = job.slice();
  const own = Object.assign(latest, { name });
  /** @param {Uint8Array<ArrayBuffer>} [bytes] */
  const settle = (bytes) => {
    own.worker?.terminate();
    own.bytes = bytes;
    if (!bytes) compiled = undefined;
    if (own === latest) tell({ picture: bytes ? "ready" : "not_made" });
  };
  try {
    const module = await (compiled ??= new Download(["pictures.wasm"]).get("pictures.wasm", compile));
    if (own !== latest) return;
    own.worker = new Worker(BUILD.files["pictures.js"].url);
    own.worker.onmessage = ({ data }) => settle(data);
    own.worker.onerror = () => settle();
    own.worker.postMessage({ module, job });
  } catch {
    settle();
  }
}

/**
 * It must be called while the browser still sees the player's tap.
 * @param {"clipboard" | "file" | "share"} destination
 * @param {HTMLElement} layer where the page's controls are
 */
export async function sendPicture(destination, layer) {
  const own = latest;
  const { name, bytes } = own;
  if (!name || !bytes) return;
  let state = "ready";
  try {
    if (destination === "file") {
      download(name, bytes);
      state = "downloading";
    } else if (destination === "share") {
      await navigator.share({ files: [file(name, bytes)] });
    } else if (name.endsWith("png")) {
      await navigator.clipboard.write([new ClipboardItem({ [TYPES.png]: file(name, bytes) })]);
      state = "copied";
    } else {
      state = (await copy(new TextDecoder().decode(bytes), layer)) ? "copied" : "not_copied";
    }
  } catch (error) {
    // Closing the share sheet rejects too.
    if (destination !== "share") state = "not_copied";
    else if (!(error instanceof DOMException && error.name === "AbortError")) state = "not_shared";
  }
  if (own === latest) tell({ picture: state });
}
