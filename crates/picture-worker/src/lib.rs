//! The encoders as WebAssembly for `web/picture-worker.js`, so that the game's own download has
//! none of them. `scripts/build-web` builds it.
#![cfg(target_arch = "wasm32")]

use janggi_picture::Job;
use wasm_bindgen::prelude::wasm_bindgen;

/// Takes a job's bytes and gives the file's.
#[wasm_bindgen]
pub fn make(job: &[u8]) -> Option<Vec<u8>> {
    Job::from_bytes(job)?.run().ok()
}
