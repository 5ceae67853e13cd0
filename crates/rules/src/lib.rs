//! The rules of Janggi, with no I/O.
//!
//! The game re-exports the stable part as `janggi::rules`. The rest is public for the engine's
//! sake, and may change.

#![deny(missing_docs)]

mod arrangement;
pub mod bitboard;
pub mod cpu;
mod fen;
mod game;
pub mod geometry;
mod leaps;
mod movegen;
mod outcome;
mod perft;
mod piece;
mod point;
mod position;
pub mod reach;
mod refusal;
mod setup;
mod slides;
mod to_and_fro;

pub use arrangement::Arrangement;
pub use fen::FenError;
pub use game::{Game, MOVE_LIMIT};
pub use outcome::{Ending, Outcome, RuleSet};
pub use perft::perft;
#[cfg(not(target_arch = "wasm32"))]
pub use perft::perft_by_move;
pub use piece::{Piece, Role, Side};
pub use point::POINTS;
pub use point::{Move, NotationError, Point};
pub use position::Position;
pub use refusal::Refusal;
pub use setup::Setup;
pub use to_and_fro::ToAndFro;
