//! Plays a match from varied openings, each with both colours, with our rules as the referee.

mod players;
mod statistics;

use std::sync::Mutex;

use clap::Parser;
use janggi_engine::score::Score;
use janggi_engine::tooling;
use janggi_engine::{Engine, Network};
use janggi_rules::{Game, Side};
use players::{Contestant, Pace};
use statistics::Pairs;

/// With `--resign`, a game ends once both sides have seen this lead for two moves each.
const DECIDED: Score = 900;

/// Plays one engine against another, and prints the first one's score.
#[derive(Parser)]
struct Arguments {
    /// engine, unpruned, network:FILE, network:untrained, level:N, level:N+, judge, random, or
    /// uci:COMMAND
    first: Contestant,
    /// The same choices
    second: Contestant,
    /// Openings; each is played twice
    #[arg(long, default_value_t = 100)]
    pairs: u64,
    #[command(flatten)]
    pace: Pace,
    /// The second gets this many times the time or the nodes
    #[arg(long, default_value_t = 1)]
    odds: u64,
    /// End games that both sides see as decided
    #[arg(long)]
    resign: bool,
    /// Stop once a sequential test (SPRT) tells a gain of this many Elo from none
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    /// Games at once
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let arguments = Arguments::parse();
    // The first verdict stands, whatever the games that were still running then add.
    let state = Mutex::new((Pairs::default(), None));
    let lock = || state.lock().expect("no game fails");
    tooling::in_parallel(arguments.pairs, arguments.threads, |pair| {
        if lock().1.is_some() {
            return;
        }
        // Counting only points keeps the openings the same as the network changes.
        let mut opener = Engine::with_network(1 << 16, Network::untrained());
        let game = tooling::opening(arguments.seed << 48 | pair, 40, &mut opener);
        let won =
            Side::ALL.map(|side| play(&arguments, game.clone(), side, 2 * pair + side as u64));
        let (pairs, verdict) = &mut *lock();
        pairs.0[usize::from(won[0]) + usize::from(won[1])] += 1;
        *verdict = verdict.or(arguments.sprt.and_then(|elo| pairs.verdict(elo)));
    });
    let (pairs, verdict) = *lock();
    println!("{pairs}");
    match (arguments.sprt, verdict) {
        (None, _) => {}
        (Some(_), Some(true)) => println!("SPRT: passed"),
        (Some(_), Some(false)) => println!("SPRT: failed"),
        (Some(elo), None) => println!("SPRT: undecided, at a ratio of {:.2}", pairs.evidence(elo)),
    }
}

/// Whether the first contestant, playing `side`, wins.
fn play(arguments: &Arguments, mut game: Game, side: Side, number: u64) -> bool {
    let Arguments { first, second, pace, odds, .. } = arguments;
    let mut players = [first.seat(*pace), second.seat(pace.times(*odds))];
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
