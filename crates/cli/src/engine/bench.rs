//! A fixed amount of searching. Its node count changes with any change to what the engine does.

use std::time::Instant;

use super::searcher::DEFAULT_HASH_MB;
use janggi_engine::{Engine, Network, SearchOptions};
use janggi_rules::{Game, RuleSet};

const DEPTH: u32 = 15;
/// From the opening to the ending. They take turns with the rule sets.
const POSITIONS: [&str; 8] = [
    "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w",
    "rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w",
    "rbna3b1/4ka1r1/1c5c1/p5p1p/2pp5/1P4P2/5P2P/1C5C1/4K4/RNBAA1BNR w",
    "rb1a1abn1/4k4/1c1n3c1/p2p2pp1/2p6/9/P2PP1r2/3NC2C1/3K4R/RB1A1ANB1 b",
    "1n1kaabn1/cr2N4/5C1c1/p1pNp3p/9/9/P1PbP1P1P/3r1p3/4A4/R1BA1KB1R b",
    "1bnaa1bn1/9/4k4/pB5rp/5p3/9/PNr4P1/7C1/R2KA4/1B3AN2 b",
    "7n1/3k5/4b4/5pp2/7pP/7N1/3N1Cc2/C4K3/3B2b1R/5AB2 w",
    "6b2/3a1k3/8c/1P2p4/5P3/2P6/9/3K5/9/9 b",
];

/// With one thread and a table of its own, so that no setting changes the count.
pub fn run() -> Result<String, String> {
    let engine = Engine::try_new(DEFAULT_HASH_MB << 20, Network::trained());
    let mut engine = engine.ok_or("there is no memory for bench")?;
    let options = SearchOptions { depth: DEPTH, ..SearchOptions::default() };
    let (began, mut nodes) = (Instant::now(), 0);
    for (fen, &rules) in POSITIONS.iter().zip(RuleSet::ALL.iter().cycle()) {
        let game = Game::new(rules, fen.parse().expect("a test runs them"));
        nodes += engine.best(&game, &options).map_or(0, |line| line.nodes);
    }
    let time = began.elapsed();
    let (milliseconds, speed) = (time.as_millis(), (nodes as f64 / time.as_secs_f64()) as u64);
    Ok(format!(
        "Total time (ms) : {milliseconds}\nNodes searched  : {nodes}\nNodes/second    : {speed}"
    ))
}
