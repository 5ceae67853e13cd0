//! Makes `assets/puzzles.tsv` from the engine's own games. Nothing here depends on a clock, so the
//! same commands give the same file.

mod games;
mod material;
mod proof;
mod puzzle;
mod rating;
mod themes;

use std::error::Error;
use std::io;

use clap::Parser;
use janggi_engine::tooling;
use janggi_rules::RuleSet;

use proof::{PROOF_NODES, Prover};
use puzzle::{Puzzle, Rated, Theme};

/// The first release's puzzles. Players' progress names them, so they stay.
const FIRST_PUZZLES: &str = include_str!("../../tests/exercises/first_puzzles.txt");
const GAMES_AT_A_TIME: u64 = 20;
/// Two boards are nearly the same if no more points than this are taken in only one of them.
const NEARLY_SAME: u32 = 4;

/// Mines, proves and rates puzzles.
#[derive(Parser)]
enum Command {
    /// Prints the puzzles of the games with these seeds, as they are found
    Mine {
        first: u64,
        /// The seed after the last
        end: u64,
        /// Games at once; the result does not depend on it
        #[arg(long, default_value_t = 2)]
        threads: usize,
    },
    /// Reads puzzles, adds the first release's, rates all, and prints them without repeats, easiest first
    Order,
    /// Reads puzzles, and prints those of a sample that have no clear solution in a deeper search
    Check {
        #[arg(long, default_value_t = 200)]
        sample: usize,
        /// How many times the nodes of the proof
        #[arg(long, default_value_t = 8)]
        times: u64,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Mine { first, end, threads } => mine(first, end, threads),
        Command::Order => order(read()?),
        Command::Check { sample, times } => check(read()?, sample, times),
    }
    Ok(())
}

fn read() -> Result<Vec<Rated>, Box<dyn Error>> {
    let rows = io::read_to_string(io::stdin())?;
    rows.lines().map(|row| Ok(Rated::parse(row).ok_or(format!("not a puzzle: {row}"))?)).collect()
}

fn mine(first: u64, end: u64, threads: usize) {
    for seed in (first..end).step_by(GAMES_AT_A_TIME as usize) {
        let count = GAMES_AT_A_TIME.min(end - seed);
        let games = tooling::in_parallel(count, threads, |game| {
            games::mine(seed + game).into_iter().map(rating::rate).collect::<Vec<_>>()
        });
        games.iter().flatten().for_each(|rated| println!("{rated}"));
        eprintln!("{} of {} games", seed + count - first, end - first);
    }
}

fn order(mined: Vec<Rated>) {
    let mut kept: Vec<Rated> = FIRST_PUZZLES.lines().map(first_puzzle).map(rating::rate).collect();
    for rated in mined {
        if !kept.iter().any(|other| is_repeat(&rated.puzzle, &other.puzzle)) {
            kept.push(rating::rate(rated.puzzle));
        }
    }
    kept.sort_by_key(Rated::difficulty);
    kept.iter().for_each(|rated| println!("{rated}"));
}

/// From the number of moves, the first move and the FEN.
fn first_puzzle(row: &str) -> Puzzle {
    let position = row.splitn(3, ' ').last().and_then(|fen| fen.parse().ok());
    position.and_then(|it| proof::mate(RuleSet::Federation, &it, 4)).expect("each is a mate")
}

fn is_repeat(one: &Puzzle, other: &Puzzle) -> bool {
    let difference = (one.position.occupied() ^ other.position.occupied()).count_ones();
    difference == 0 || difference <= NEARLY_SAME && one.solution[0] == other.solution[0]
}

fn check(mut all: Vec<Rated>, sample: usize, times: u64) {
    // The mates are proved by trying every move, which no deeper search can change.
    all.retain(|rated| rated.puzzle.theme != Theme::Mate);
    fastrand::Rng::with_seed(0).shuffle(&mut all);
    all.truncate(sample);
    let is_unclear = |rated: &&Rated| {
        !Prover::new(RuleSet::Federation, times * PROOF_NODES).confirms(&rated.puzzle)
    };
    let unclear = all.iter().filter(is_unclear).inspect(|rated| println!("{rated}")).count();
    eprintln!("{unclear} of {} have no clear solution", all.len());
}
