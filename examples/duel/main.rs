//! Plays a match from varied openings, each with both colours, with our rules as the referee.

mod players;
#[path = "../support/mod.rs"]
mod support;

use clap::Parser;
use janggi::engine::Weights;
use janggi::engine::score::Score;
use janggi::rules::{Game, Side};
use players::{Contestant, Pace};

/// With `--resign`, a game ends once both sides have seen this lead for two moves each.
const DECIDED: Score = 900;

/// Plays one engine against another, and prints the first one's score.
#[derive(Parser)]
struct Arguments {
    /// engine, unpruned, untrained, weights:FILE, level:N, random, or uci:COMMAND
    first: Contestant,
    /// The same choices
    second: Contestant,
    /// Openings; each is played twice
    #[arg(long, default_value_t = 100)]
    pairs: u64,
    #[command(flatten)]
    pace: Pace,
    /// End games that both sides see as decided
    #[arg(long)]
    resign: bool,
    /// Games at once
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let arguments = Arguments::parse();
    let results = support::in_parallel(arguments.pairs * 2, arguments.threads, |number| {
        // Untrained weights keep the openings the same as the engine changes.
        let game = support::opening(arguments.seed << 48 | (number / 2), 60, &Weights::untrained());
        play(&arguments, game, Side::ALL[number as usize % 2], number)
    });
    let (wins, games) = (results.iter().filter(|&&won| won).count(), results.len());
    let (low, high) = wilson_interval(wins as f64, games as f64);
    println!(
        "{wins} of {games}: {:.1}% (95% interval {:.1}% to {:.1}%)",
        100.0 * wins as f64 / games as f64,
        100.0 * low,
        100.0 * high
    );
}

/// Whether the first contestant, playing `side`, wins.
fn play(arguments: &Arguments, mut game: Game, side: Side, number: u64) -> bool {
    let mut players = [&arguments.first, &arguments.second].map(|who| who.seat(arguments.pace));
    let mut first_leads: Vec<Score> = Vec::new();
    let (won, reason) = loop {
        if let Some(outcome) = game.outcome() {
            break (outcome.winner == Some(side), outcome.reason.name());
        }
        let firsts_turn = game.position().turn() == side;
        let seed = number << 16 | game.moves().len() as u64;
        let (mv, score) = players[usize::from(!firsts_turn)](&game, seed);
        game.play(mv).unwrap_or_else(|why| panic!("{mv} in {}: {why}", game.position()));
        first_leads.push(if firsts_turn { score } else { -score });
        if let Some(last) = first_leads.last_chunk::<4>().filter(|_| arguments.resign)
            && last.iter().all(|lead| lead * last[0].signum() > DECIDED)
        {
            break (last[0] > 0, "resignation");
        }
    };
    let result = if won { "won" } else { "lost" };
    eprintln!("game {number}: {result} as {} by {reason} in {}", side.name(), game.moves().len());
    won
}

fn wilson_interval(wins: f64, games: f64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    ((centre - spread) / (games + Z * Z), (centre + spread) / (games + Z * Z))
}
