//! Rule sets, and the ways a game ends under them.

use serde::{Deserialize, Serialize};

use super::{MOVE_LIMIT, Position, Side};

/// Below this, on both sides, the scoring rules allow repetition.
const ENDGAME_MATERIAL: u32 = 30;

/// Which endings apply. Pieces move alike in all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RuleSet {
    /// The Korea Janggi Federation's scoring rules: points decide, and nothing is drawn.
    #[default]
    Federation,
    /// The scoring rules without bikjang.
    NoBikjang,
    /// Draws in place of points.
    Traditional,
    /// As Korea plays online: no bikjang, and points decide after two passes or 200 moves. No piece
    /// may go to and fro a third time.
    Modern,
}

impl RuleSet {
    /// Every rule set, the default first.
    pub const ALL: &[RuleSet] =
        &[RuleSet::Federation, RuleSet::NoBikjang, RuleSet::Traditional, RuleSet::Modern];

    /// `federation`, `no-bikjang`, `traditional` or `modern`.
    pub const fn name(self) -> &'static str {
        match self {
            RuleSet::Federation => "federation",
            RuleSet::NoBikjang => "no-bikjang",
            RuleSet::Traditional => "traditional",
            RuleSet::Modern => "modern",
        }
    }

    /// Whether bikjang holds in a position.
    #[inline(always)]
    pub fn bikjang(self, position: &Position) -> bool {
        match self {
            RuleSet::Federation => position.generals_face() && position.has_lost_a_piece(),
            RuleSet::NoBikjang | RuleSet::Modern => false,
            RuleSet::Traditional => position.generals_face(),
        }
    }

    /// Who wins if the game stops here without checkmate; `None` is a draw.
    pub fn verdict(self, position: &Position) -> Option<Side> {
        (self != RuleSet::Traditional).then(|| position.leader())
    }

    /// The game stops after this many moves, both sides' together, passes included.
    pub const fn move_limit(self) -> usize {
        if matches!(self, RuleSet::Modern) { 200 } else { MOVE_LIMIT }
    }

    /// Whether two passes in a row end the game.
    #[inline]
    pub const fn ends_at_two_passes(self) -> bool {
        matches!(self, RuleSet::Traditional | RuleSet::Modern)
    }

    /// `material` is each side's points, without Han's 1.5.
    #[inline]
    pub fn bans_repetition(self, material: [u32; 2]) -> bool {
        matches!(self, RuleSet::Traditional | RuleSet::Modern)
            || material.iter().any(|&points| points >= ENDGAME_MATERIAL)
    }

    /// How often a position may occur where repetition is banned.
    #[inline]
    pub const fn most_occurrences(self) -> usize {
        if matches!(self, RuleSet::Modern) { 3 } else { 2 }
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// The generals were left facing each other.
    Bikjang,
    /// A side in check had no escape.
    Checkmate,
    /// Both sides passed in a row, under the traditional or the modern rules.
    Passes,
    /// Only a pass was left, under the traditional rules.
    Stalemate,
    /// The move limit was reached.
    Limit,
    /// A player resigned.
    Resignation,
    /// The players agreed to stop.
    Agreement,
}

impl Ending {
    /// The variant's name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Ending::Bikjang => "bikjang",
            Ending::Checkmate => "checkmate",
            Ending::Passes => "passes",
            Ending::Stalemate => "stalemate",
            Ending::Limit => "limit",
            Ending::Resignation => "resignation",
            Ending::Agreement => "agreement",
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The winner, or `None` for a draw.
    pub winner: Option<Side>,
    /// Why.
    pub reason: Ending,
}
