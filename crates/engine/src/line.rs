//! What a search finds.

use super::score::Score;
use janggi_rules::Move;

/// The best play found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Never empty.
    pub moves: Vec<Move>,
    pub score: Score,
    pub depth: u32,
    pub nodes: u64,
}
