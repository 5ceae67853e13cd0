//! The engine as WebAssembly for `web/engine-worker.js`. `scripts/build-web` builds it.
#![cfg(target_arch = "wasm32")]

use janggi::engine::Job;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Takes a job and gives its answer, both as JSON.
#[wasm_bindgen]
pub fn answer(job: &str) -> Option<String> {
    let deadline = now() + Job::LONGEST.as_millis() as f64;
    let job: Job = serde_json::from_str(job).ok()?;
    serde_json::to_string(&job.run(&|| now() >= deadline)).ok()
}
