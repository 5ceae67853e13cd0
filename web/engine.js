// The computer player's Web Worker, started when it is first needed.
import { Download } from "./download.js";
import { wake } from "./news.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Worker | undefined} */
let worker;
/** @type {{ answer?: string, partial?: string } | undefined} */
let current;

/** @param {string} job */
export async function think(job) {
  /** @type {{ answer?: string, partial?: string }} */
  const question = (current = {});
  /** @param {string} answer empty for a failure */
  const settle = (answer) => {
    if (!answer && current === question) worker = compiled = void worker?.terminate();
    question.answer = answer;
    wake();
  };
  try {
    const module = await (compiled ??= WebAssembly.compileStreaming(new Download(["engine.wasm"]).response("engine.wasm", "application/wasm")));
    if (current !== question) return;
    worker ??= new Worker(BUILD.files["engine.js"].url);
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

/** A busy worker hears no message, and shared memory would need special headers; so it is ended. */
export function stopThinking() {
  if (current && current.answer === undefined) worker = void worker?.terminate();
  current = undefined;
}

/** The answer, or else the latest partial one, which is given only once. */
export function thought() {
  const latest = current?.answer ?? current?.partial;
  if (current) current.partial = undefined;
  return latest;
}
