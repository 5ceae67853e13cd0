//! Times the review of a game's first 100 moves, as the desktop does it.

use std::error::Error;
use std::path::PathBuf;
use std::time::Instant;

use clap::Parser;
use janggi_engine::{Job, REVIEW_RUN, Task};
use janggi_rules::{Game, RuleSet};

const MOVES: usize = 100;

/// Times reviews on one core and on several.
#[derive(Parser)]
struct Arguments {
    /// A file of games
    file: PathBuf,
    /// How many of those with 100 moves or more
    #[arg(long, default_value_t = 2)]
    games: usize,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { file, games: count, threads } = Arguments::parse();
    let mut games = Vec::new();
    janggi_records::read(&std::fs::read(file)?, |record| {
        let Ok(record) = record else { return };
        let mut game = Game::new(RuleSet::Federation, record.start());
        let is_long = record
            .moves()
            .get(..MOVES)
            .is_some_and(|it| it.iter().all(|&mv| game.play(mv).is_ok()));
        games.extend(is_long.then_some(game));
    });
    games.truncate(count);
    let seconds_each = |began: Instant| began.elapsed().as_secs_f64() / games.len() as f64;
    for every in [1, threads] {
        let began = Instant::now();
        for game in &games {
            std::thread::scope(|scope| {
                for from in (0..every).map(|thread| thread * REVIEW_RUN) {
                    scope.spawn(move || {
                        Job::new(game, MOVES, Task::Review { from, every }).run(&|| false)
                    });
                }
            });
        }
        println!("{every} threads: {:.1} s a game", seconds_each(began));
    }
    Ok(())
}
