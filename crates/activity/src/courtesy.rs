//! When the computer offers to resign.

use janggi_engine::manners::is_hopeless;
use janggi_engine::score::Score;
use janggi_rules::Game;

/// One bad score may be a weak level's oversight.
const HOPELESS_TURNS: u32 = 2;
/// A player who wants to give mate is left alone for this many of its moves.
const TURNS_BETWEEN_OFFERS: u32 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Courtesy {
    /// Its latest moves in a row that left it without hope.
    hopeless_turns: u32,
    /// Until it may offer again.
    turns_to_wait: u32,
    pub offers_resignation: bool,
}

impl Courtesy {
    /// The computer has just moved, with this score.
    pub fn note_move(&mut self, game: &Game, score: Score) {
        self.hopeless_turns = if is_hopeless(game, score) { self.hopeless_turns + 1 } else { 0 };
        self.turns_to_wait = self.turns_to_wait.saturating_sub(1);
        self.offers_resignation = self.hopeless_turns >= HOPELESS_TURNS && self.turns_to_wait == 0;
        if self.offers_resignation {
            self.turns_to_wait = TURNS_BETWEEN_OFFERS;
        }
    }
}
