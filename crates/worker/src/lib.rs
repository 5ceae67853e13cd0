//! The engine as WebAssembly for `web/engine-worker.js`. `scripts/build-web` builds it.
#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;

use janggi_engine::{Engine, Job};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    /// The worker's own, to its page.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(partial_answer: Vec<String>);
}

thread_local!(static KEPT: RefCell<Option<Engine>> = const { RefCell::new(None) });

/// Takes a job and gives its answer, both as JSON. Partial ones are posted meanwhile, each in an
/// array.
#[wasm_bindgen]
pub fn answer(job: &str) -> Option<String> {
    let job: Job = serde_json::from_str(job).ok()?;
    let deadline = job.time_limit().map(|limit| now() + limit.as_millis() as f64);
    let report = |partial| post_message(Vec::from_iter(serde_json::to_string(&partial)));
    let time_is_up = || deadline.is_some_and(|it| now() >= it);
    let answer = KEPT.with_borrow_mut(|kept| job.run_reporting(kept, &time_is_up, &report));
    serde_json::to_string(&answer).ok()
}
