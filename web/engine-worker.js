// Runs the engine of crates/worker: a job comes in, its answer goes out. The engine posts partial ones itself.
import init, { answer } from "engine-glue";

addEventListener("message", async ({ data: { module, job } }) => {
  try {
    await init({ module_or_path: module });
    postMessage(answer(job) ?? "");
  } catch {
    postMessage("");
  }
});
