//! Checks the lessons and the puzzles in `assets/` with the engine.

mod lesson;
mod lessons;
mod openings;
mod puzzles;
mod tutorial;

// The miner's own proof, so that the two cannot drift apart. The tests need only part of it.
#[allow(dead_code)]
#[path = "../../examples/puzzles"]
mod miner {
    pub mod material;
    pub mod proof;
    pub mod puzzle;
    pub mod rating;
    pub mod themes;
}

use std::fs;
use std::path::Path;

/// A file of the repository.
fn read(path: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
