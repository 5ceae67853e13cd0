//! What a search is asked for.

use super::node::scramble;
use super::score::Score;
use janggi_rules::Move;

/// All else being equal, a move is better to watch than a pass.
const PASS_BIAS: Score = -12;

/// How to search. The same options to a new engine give the same answer.
#[derive(Clone, Debug)]
pub struct SearchOptions {
    pub depth: u32,
    pub nodes: u64,
    /// The moves to choose among; if none of them is allowed, all.
    pub among: Vec<Move>,
    /// Up to this much is added to each first move's score, for variety.
    pub noise: u32,
    /// The percentage of captures, deeper in the search, that go unseen.
    pub oversight: u32,
    /// The percentage of its own captures, here and now, that go unseen.
    pub inattention: u32,
    /// Decides the noise, and what goes unseen.
    pub seed: u64,
    /// Without it, every move is searched to the full depth.
    pub prune: bool,
}

impl Default for SearchOptions {
    fn default() -> SearchOptions {
        SearchOptions {
            depth: u32::MAX,
            nodes: u64::MAX,
            among: Vec::new(),
            noise: 0,
            oversight: 0,
            inattention: 0,
            seed: 0,
            prune: true,
        }
    }
}

impl SearchOptions {
    pub(super) fn roll(&self, mv: Move) -> u64 {
        scramble(scramble(self.seed) ^ (mv.from.index() << 8 | mv.to.index()) as u64)
    }

    pub(super) fn bias(&self, mv: Move) -> Score {
        if mv.is_pass() {
            PASS_BIAS
        } else {
            (self.roll(mv) % (u64::from(self.noise) + 1)) as Score
        }
    }
}
