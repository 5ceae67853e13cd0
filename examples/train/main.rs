//! Makes `src/engine/weights.txt` from nothing: plays the engine against itself, fits the
//! weights to those games, and goes round again. Every step is seeded.

mod self_play;
#[path = "../support/mod.rs"]
mod support;
mod tuner;

use std::path::PathBuf;

use clap::Parser;
use janggi::engine::Weights;

/// Each round's games, and the nodes searched for each move.
const ROUNDS: [(u64, u64); 4] = [(600, 500), (1500, 800), (2500, 1000), (2500, 1400)];
/// A round is fitted to its own games and those of the rounds just before it.
const ROUNDS_KEPT: usize = 3;

/// Trains the engine's evaluation on self-play games.
#[derive(Parser)]
struct Arguments {
    /// Where to write the weights, after each round
    out: PathBuf,
    /// Stop after this many rounds
    #[arg(long, default_value_t = ROUNDS.len())]
    rounds: usize,
    /// Games at once; the result does not depend on it
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

fn main() -> std::io::Result<()> {
    let arguments = Arguments::parse();
    let mut weights = Weights::untrained();
    let mut rounds: Vec<Vec<tuner::Sample>> = Vec::new();
    for (round, (games, nodes)) in ROUNDS.into_iter().enumerate().take(arguments.rounds) {
        let play = |game| self_play::samples((round as u64) << 32 | game, nodes, &weights);
        let played = support::in_parallel(games, arguments.threads, play);
        rounds.push(played.into_iter().flatten().collect());
        if rounds.len() > ROUNDS_KEPT {
            rounds.remove(0);
        }
        let samples: Vec<&tuner::Sample> = rounds.iter().flatten().collect();
        let count = samples.len();
        let error = tuner::fit(&mut weights, samples);
        println!("round {}: {count} positions, mean squared error {error:.5}", round + 1);
        std::fs::write(&arguments.out, weights.to_text())?;
    }
    Ok(())
}
