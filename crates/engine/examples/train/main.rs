//! Makes `src/network/weights.bin`: plays the engine against itself, and fits a network to the
//! games.

mod fit;
mod layer;
mod model;
mod sample;
mod self_play;

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Parser;
use janggi_engine::tooling;
use janggi_engine::{Engine, Network};
use model::Example;
use sample::Sample;

/// These games share an engine, and are written out together.
const GAMES_IN_A_ROW: u64 = 50;

/// Trains the engine's network on its own games.
#[derive(Parser)]
enum Command {
    /// Plays games, and writes their quiet positions to a file of samples
    Play(Games),
    /// Fits a new network to files of samples
    Fit {
        out: PathBuf,
        #[arg(required = true)]
        samples: Vec<PathBuf>,
        #[command(flatten)]
        schedule: fit::Schedule,
    },
}

#[derive(clap::Args)]
struct Games {
    out: PathBuf,
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// After this many, a move's search begins no further depth
    #[arg(long, default_value_t = 250)]
    nodes: u64,
    /// A network's file, or `untrained`; the one that ships if left out
    #[arg(long, value_parser = tooling::network)]
    network: Option<Arc<Network>>,
    /// Take pieces off after the opening, to learn the small boards of puzzles and endings
    #[arg(long)]
    thin: bool,
    /// Another seed gives other games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games at once; the result does not depend on it
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Play(games) => play(games),
        Command::Fit { out, samples: files, schedule } => {
            let (mut samples, mut kept_back) = (Vec::new(), Vec::new());
            for file in files {
                let bytes = fs::read(file)?;
                let all = bytes.as_chunks().0;
                let (seen, unseen) = all.split_at(all.len() - all.len() / fit::KEPT_BACK);
                for (part, examples) in [(seen, &mut samples), (unseen, &mut kept_back)] {
                    for &bytes in part {
                        examples.push(Example::new(Sample(bytes)).ok_or("not a file of samples")?);
                    }
                }
            }
            println!("{} samples", samples.len());
            Ok(fs::write(out, fit::fit(samples, &kept_back, schedule))?)
        }
    }
}

fn play(
    Games { out, games, nodes, network, thin, seed, threads }: Games,
) -> Result<(), Box<dyn Error>> {
    let network = network.unwrap_or_else(Network::trained);
    let mut file = File::create(out)?;
    let play_row = |row: u64| {
        let mut engine = Engine::with_network(1 << 18, network.clone());
        let mut bytes = Vec::new();
        for number in row * GAMES_IN_A_ROW..games.min((row + 1) * GAMES_IN_A_ROW) {
            let seed = seed << 32 | number;
            // Some openings are wild, so that lopsided positions are learned too.
            let noise = [80, 150, 300, 600][number as usize % 4];
            let game = tooling::opening(seed, noise, &mut engine);
            let game = if thin { self_play::thinned(game.position(), seed) } else { game };
            let samples = self_play::samples(&mut engine, game, seed, nodes);
            bytes.extend(samples.into_iter().flat_map(|sample| sample.0));
        }
        bytes
    };
    let rows = games.div_ceil(GAMES_IN_A_ROW);
    let at_once = 4 * threads as u64;
    for first in (0..rows).step_by(at_once as usize) {
        let count = at_once.min(rows - first);
        file.write_all(
            &tooling::in_parallel(count, threads, |row| play_row(first + row)).concat(),
        )?;
    }
    Ok(())
}
