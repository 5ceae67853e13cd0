// The player's own files: choosing, dropping, pasting and downloading.
import { element } from "./dom.js";
import { tell } from "./news.js";

const MAX_BYTES = 64_000_000;
/** Of a backup, and of files that are opened together, since they are all in memory at once. */
const MAX_TOTAL_BYTES = 4 * MAX_BYTES;

/** In the order in which the game is told of them. @type {(Uint8Array | undefined)[]} */
const arrived = [];

export function takeFile() {
  return arrived.shift();
}

/** @param {Iterable<File>} opened */
async function open(opened) {
  const files = [...opened];
  if (!files.length) return;
  const tooLarge = await Promise.all(files.map(async (file) => file.size > MAX_BYTES && !(await isBackup(file))));
  if (files.reduce((sum, { size }, index) => sum + (tooLarge[index] ? 0 : size), 0) > MAX_TOTAL_BYTES) return tell({ too_many_files: null });
  /** @type {(file: File, index: number) => Promise<Uint8Array | undefined> | undefined} */
  const read = (file, index) => (tooLarge[index] ? undefined : file.arrayBuffer().then((bytes) => new Uint8Array(bytes), () => undefined));
  for (const bytes of await Promise.all(files.map(read))) arrived.push(bytes);
  tell({ files: files.map(({ name }, index) => [name, tooLarge[index]]) });
}

/** @param {File} file */
const isBackup = (file) => file.slice(0, 100).text().then((text) => text.includes("Janggi backup"), () => false);

// Safari sends no `change` to an input that is outside the document. This one has no `accept` list,
// since phones would grey out .gib files, whose type they do not know.
const chooser = element("chooser", HTMLInputElement);
chooser.addEventListener("change", () => open(chooser.files ?? []));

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
  open(event.dataTransfer?.files ?? []);
});
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  // What is pasted into the field for records opens at once.
  if (event.target instanceof HTMLElement && event.target.matches("input, .paragraphs")) return;
  event.preventDefault();
  const files = event.clipboardData?.files ?? [];
  open(files.length || !text ? files : [new File([text], "")]);
});
