// Runs crates/picture-worker: a job comes in, and the file goes out, or nothing if it failed.
import init, { make } from "picture-glue";

addEventListener("message", async ({ data: { module, job } }) => {
  try {
    await init({ module_or_path: module });
    postMessage(make(job));
  } catch {
    postMessage(undefined);
  }
});
