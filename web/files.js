// The player's own files: choosing, dropping, pasting and downloading.
import { element } from "./dom.js";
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

// Safari sends no `change` to an input that is outside the document. This one has no `accept` list,
// since phones would grey out .gib files, whose type they do not know.
const chooser = element("chooser", HTMLInputElement);
chooser.addEventListener("change", () => open(chooser.files?.[0]));

export function chooseFile() {
  // Or choosing the same file again would be no change.
  chooser.value = "";
  chooser.click();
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
