//! Janggi, Korean chess.
//!
//! [`rules`] is the public library, and builds without Bevy under `--no-default-features`.

#![deny(missing_docs)]

/// The rules of Janggi, with no I/O.
///
/// A [`Position`](rules::Position) knows how pieces move. A [`Game`](rules::Game) adds what needs a
/// history: the repetition ban, bikjang and the endings.
///
/// ```
/// use janggi::rules::{Game, Position, Refusal, RuleSet};
///
/// let mut game = Game::new(RuleSet::Federation, Position::default());
/// assert_eq!(game.play("b3b5".parse()?), Err(Refusal::NoScreen));
/// game.play("b1c3".parse()?)?;
/// assert_eq!(game.moves().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod rules {
    pub use janggi_rules::{
        Arrangement, Ending, FenError, Game, MOVE_LIMIT, Move, NotationError, Outcome, Piece,
        Point, Position, Refusal, Role, RuleSet, Side, perft,
    };
}
