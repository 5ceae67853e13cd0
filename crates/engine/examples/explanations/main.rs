//! Reviews weak games, and has a deeper search try to refute what is said of each mistake.

mod board;
mod mistakes;
mod referee;

use std::collections::BTreeMap;

use clap::Parser;
use janggi_engine::explanation::Reason;
use janggi_engine::tooling::in_parallel;
use mistakes::mistakes_of_game;
use referee::Referee;

/// Counts the explanations that a deeper search refutes, and prints each of those.
#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 1000)]
    mistakes: usize,
    /// That of the first game
    #[arg(long, default_value_t = 1000)]
    seed: u64,
    /// For each of the deeper searches
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
    #[arg(long, default_value_t = 2)]
    threads: usize,
    /// Print the claims that stand too
    #[arg(long)]
    all: bool,
}

fn main() {
    let Arguments { mistakes: count, seed, nodes, threads, all } = Arguments::parse();
    let (mut mistakes, mut games) = (Vec::new(), 0);
    while mistakes.len() < count {
        let batch = in_parallel(threads as u64, threads, |it| mistakes_of_game(seed + games + it));
        mistakes.extend(batch.into_iter().flatten());
        games += threads as u64;
    }
    let verdicts = in_parallel(count as u64, threads, |index| {
        let mistake = &mistakes[index as usize];
        let verdict =
            Referee { nodes }.check(&mistake.before, mistake.played, &mistake.explanation);
        if all || verdict.is_err() {
            println!("{mistake}\n  {}", verdict.as_ref().err().map_or("stands", |why| why));
        }
        verdict
    });

    let mut kinds = BTreeMap::<String, [usize; 2]>::new();
    for (mistake, verdict) in mistakes.iter().zip(&verdicts) {
        let [claims, refuted] = kinds.entry(mistake.kind()).or_default();
        *claims += 1;
        *refuted += usize::from(verdict.is_err());
    }
    for (kind, [claims, refuted]) in kinds {
        println!("{kind:28} {claims:4} claims, {refuted:2} refuted");
    }
    let refuted = verdicts.iter().filter(|verdict| verdict.is_err()).count();
    let vague = mistakes[..count]
        .iter()
        .filter(|it| matches!(it.explanation.reason, Reason::Weakens | Reason::Playable));
    println!("{count} mistakes: {refuted} refuted, {} with no concrete reason", vague.count());
}
