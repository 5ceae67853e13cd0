//! The engine. Nothing here reads a clock.

mod endings;
mod levels;
mod manners;
mod opening;
mod reviewing;
mod solving;
mod team;

use janggi_engine::{Engine, Job, Line, SearchOptions, Task};
use janggi_openings::Formation;
use janggi_rules::{Game, Move, RuleSet};

fn game(rules: RuleSet, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(rules, fen.parse().unwrap());
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn best(game: &Game, nodes: u64) -> Line {
    Engine::new(1 << 22).best(game, &SearchOptions { nodes, ..SearchOptions::default() }).unwrap()
}

fn choice(game: &Game, level: &str, formation: Option<Formation>, seed: u32) -> Move {
    let task = Task::Play { level: level.parse().unwrap(), formation, seed };
    Job::new(game, game.moves().len(), task).run(&|| false).best().unwrap()
}

/// 51 moves, with a learner as Han.
fn learners_game() -> Game {
    let moves = include_str!("learners_game.uci").strip_prefix("position startpos moves").unwrap();
    game(RuleSet::Federation, &janggi_rules::Position::default().to_string(), moves)
}
