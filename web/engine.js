// The computer player's Web Workers, each started when it is first needed.
import { Download, compile } from "./download.js";
import { wake } from "./news.js";

/** Each holds a table of its own, and a phone has little memory to spare. */
const MOST_WORKERS = 4;
/** A module with one type, `(func (param v128))`. */
const NEEDS_VECTORS = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0];

/** @typedef {{ answer?: string, partial?: string }} Question */
/** @type {{ worker?: Worker, current?: Question }[]} */
const members = [];
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

export function workerCount() {
  return Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
}

/**
 * @param {number} number
 * @param {string} job
 */
export async function think(number, job) {
  const member = (members[number] ??= {});
  /** @type {Question} */
  const question = (member.current = {});
  /** @param {string} answer empty for a failure */
  const settle = (answer) => {
    if (!answer && member.current === question) member.worker = compiled = void member.worker?.terminate();
    question.answer = answer;
    wake();
  };
  try {
    const name = WebAssembly.validate(new Uint8Array(NEEDS_VECTORS)) ? "engine" : "plain-engine";
    const file = `${name}.wasm`;
    const module = await (compiled ??= new Download([file]).get(file, compile));
    if (member.current !== question) return;
    const worker = (member.worker ??= new Worker(BUILD.files[`${name}.js`].url));
    worker.onmessage = ({ data }) => {
      if (!Array.isArray(data)) return settle(data);
      question.partial = data[0];
      wake();
    };
    worker.onerror = () => settle("");
    worker.postMessage({ module, job });
  } catch {
    compiled = undefined;
    settle("");
  }
}

/**
 * A busy worker hears no message, and shared memory would need special headers; so it is ended.
 * @param {number} number
 */
export function stopThinking(number) {
  const member = members[number];
  if (!member?.current) return;
  if (member.current.answer === undefined) member.worker = void member.worker?.terminate();
  member.current = undefined;
}

/**
 * The answer, or else the latest partial one, which is given only once.
 * @param {number} number
 */
export function thought(number) {
  const current = members[number]?.current;
  const latest = current?.answer ?? current?.partial;
  if (current) current.partial = undefined;
  return latest;
}
