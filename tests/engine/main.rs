//! The engine, through the library and through `janggi-cli uci`. Nothing here reads a clock.

mod endings;
mod levels;
mod solving;
mod uci;

use janggi::engine::{Engine, Line, SearchOptions};
use janggi::rules::{Game, RuleSet};

fn game(rules: RuleSet, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(rules, fen.parse().unwrap());
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn best(game: &Game, nodes: u64) -> Line {
    Engine::new(1 << 22).best(game, &SearchOptions { nodes, ..SearchOptions::default() }).unwrap()
}
