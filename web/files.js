// The player's own files: choosing, dropping, pasting and downloading.
import { tell } from "./news.js";

const MAX_BYTES = 64_000_000;

/** @type {Uint8Array | undefined} */
let arrived;

export function takeFile() {
  const file = arrived;
  arrived = undefined;
  return file;
}

/** @param {Blob | undefined} file */
async function open(file) {
  if (!file) return;
  arrived = file.size > MAX_BYTES ? undefined : await file.arrayBuffer().then((bytes) => new Uint8Array(bytes), () => undefined);
  tell({ file: file.size > MAX_BYTES });
}

export function chooseFile() {
  // With an `accept` list, phones grey out .gib files, whose type they do not know.
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => open(input.files?.[0]));
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  open(event.dataTransfer?.files[0]);
});
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  // The field for records is a text area, and what is pasted there opens at once.
  if (event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  open(event.clipboardData?.files[0] ?? (text ? new Blob([text]) : undefined));
});
