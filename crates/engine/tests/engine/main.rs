//! The engine. Nothing here reads a clock.

mod endings;
mod explaining;
mod levels;
mod manners;
mod opening;
mod reviewing;
mod solving;
mod tactics;
mod team;
mod wording;

use janggi_engine::{Engine, Job, Line, SearchOptions, Task};
use janggi_openings::Formation;
use janggi_rules::{Game, Move, Piece, Point, Position, Role, RuleSet, Side};

fn game(rules: RuleSet, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(rules, fen.parse().unwrap());
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn line(moves: &str) -> Vec<Move> {
    moves.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn cho(role: Role) -> Piece {
    Piece::new(Side::Cho, role)
}

fn han(role: Role) -> Piece {
    Piece::new(Side::Han, role)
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
    game(RuleSet::Federation, &Position::default().to_string(), moves)
}
