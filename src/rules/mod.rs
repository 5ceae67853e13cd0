//! The rules of Janggi, with no I/O.
//!
//! A [`Position`] knows how pieces move. A [`Game`] adds what needs a history:
//! the repetition ban, bikjang and the endings.
//!
//! ```
//! use janggi::rules::{Game, Position, Refusal, RuleSet};
//!
//! let mut game = Game::new(RuleSet::Federation, Position::default());
//! assert_eq!(game.play("b3b5".parse()?), Err(Refusal::NoScreen));
//! game.play("b1c3".parse()?)?;
//! assert_eq!(game.moves().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrangement;
pub(crate) mod bitboard;
pub(crate) mod cpu;
mod fen;
mod game;
pub(crate) mod geometry;
mod leaps;
mod movegen;
mod outcome;
mod perft;
mod piece;
mod point;
mod position;
pub(crate) mod reach;
mod refusal;
mod setup;
mod slides;

pub use arrangement::Arrangement;
pub use fen::FenError;
pub use game::{Game, MOVE_LIMIT};
pub use outcome::{Ending, Outcome, RuleSet};
pub use perft::perft;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use perft::perft_by_move;
pub use piece::{Piece, Role, Side};
pub(crate) use point::POINTS;
pub use point::{Move, NotationError, Point};
pub use position::Position;
pub use refusal::Refusal;
pub(crate) use setup::Setup;
