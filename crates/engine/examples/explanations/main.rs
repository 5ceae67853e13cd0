//! Reviews weak games, and has a deeper search try to refute what is said of each mistake.

mod board;
mod mistakes;
mod play;
mod referee;

use std::collections::BTreeMap;

use clap::Parser;
use janggi_engine::tooling::in_parallel;
use mistakes::{Mistake, mistakes_of_game};
use referee::Referee;

/// The count so far is printed after each of so many.
const GAMES_AT_ONCE: u64 = 8;

/// Counts the explanations that a deeper search refutes, and prints each of those.
#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 1000)]
    mistakes: usize,
    /// That of the first game
    #[arg(long, default_value_t = 3000)]
    seed: u64,
    /// For each of the deeper searches
    #[arg(long, default_value_t = 400_000)]
    nodes: u64,
    #[arg(long, default_value_t = 2)]
    threads: usize,
    /// Print the claims that stand too
    #[arg(long)]
    all: bool,
}

fn main() {
    let Arguments { mistakes: count, seed, nodes, threads, all } = Arguments::parse();
    let check = |mistake: Mistake| {
        let Mistake { before, played, explanation, .. } = &mistake;
        let verdict = Referee { nodes }.check(before, *played, explanation);
        if all || verdict.is_err() {
            println!("{mistake}\n  {}", verdict.as_ref().err().map_or("stands", |why| why));
        }
        (mistake.kind(), verdict.is_err())
    };
    let (mut verdicts, mut games) = (Vec::new(), 0);
    while verdicts.len() < count {
        let game =
            |index| Vec::from_iter(mistakes_of_game(seed + games + index).into_iter().map(check));
        verdicts.extend(in_parallel(GAMES_AT_ONCE, threads, game).into_iter().flatten());
        verdicts.truncate(count);
        games += GAMES_AT_ONCE;
        let refuted = verdicts.iter().filter(|(_, is_refuted)| *is_refuted).count();
        let vague = verdicts.iter().filter(|(kind, _)| ["Weakens", "Playable"].contains(&&**kind));
        let (checked, vague) = (verdicts.len(), vague.count());
        println!("{checked} mistakes: {refuted} refuted, {vague} with no concrete reason");
    }
    let mut kinds = BTreeMap::<String, [usize; 2]>::new();
    for (kind, is_refuted) in verdicts {
        let [claims, refuted] = kinds.entry(kind).or_default();
        *claims += 1;
        *refuted += usize::from(is_refuted);
    }
    for (kind, [claims, refuted]) in kinds {
        println!("{kind:28} {claims:4} claims, {refuted:2} refuted");
    }
}
