//! How bad a move is, beside the best one.

use super::sequel::Sequel;
use super::{Explanation, Gain, Reason};
use crate::score::{Score, chance, is_proved, moves_to_win};
use crate::tactics::{A_PIECE, winning_captures};

/// How much of the mover's chance of winning a move must throw away.
pub(crate) const MISTAKE: f32 = 0.12;
const BLUNDER: f32 = 0.25;
/// With a soldier lost for nothing, this much is a mistake too.
const SLIP: f32 = 0.08;
/// Where the game is decided chances hardly move, so points count: a cannon's worth is a blunder.
const BLUNDERED_POINTS: i32 = 7;
/// A piece is thrown away, and not given for something, if the score falls this far too.
const UNPAID: Score = 120;
/// A mate this short is worth pointing out even where it decides nothing.
const SHORT_MATE: u32 = 2;
/// A move is nearly as good as the best within both of these.
const NEAR_IN_CHANCE: f32 = 0.05;
const NEAR_IN_SCORE: Score = 150;
/// A move's accuracy halves with each loss of this much chance.
const HALF_ACCURACY: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Mistake,
    Blunder,
}

/// A move that is not the engine's own, beside the one that is.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// `None` if it is no worse than a small slip.
    pub fault: Option<Fault>,
    pub is_nearly_best: bool,
    pub explanation: Explanation,
    /// Of the mover's chance of winning.
    pub(crate) cost: f32,
}

/// Whether the first move of `played` may be a mistake, so that it is worth explaining.
pub(crate) fn deserves_a_look(played: &Sequel, better: &Sequel) -> bool {
    let (best, score, side) = (better.score, played.score, played.chooser());
    let hangs = || winning_captures(played.position(1)).iter().any(|it| it.0 >= A_PIECE);
    let costs_a_piece = better.outcome(side) - played.outcome(side) >= A_PIECE || hangs();
    let is_short = |score| moves_to_win(score).is_some_and(|it| it.unsigned_abs() <= SHORT_MATE);
    is_unpaid(best, score) && (chance(best) - chance(score) >= SLIP || costs_a_piece)
        || best - score > 2 && (is_short(best) || is_short(score))
}

fn is_unpaid(best: Score, score: Score) -> bool {
    let is_foregone = is_proved(score) && is_proved(best);
    best - score >= UNPAID || is_foregone && (best > score || score < 0)
}

impl Comparison {
    /// Both scores are the mover's.
    pub(crate) fn new(best: Score, score: Score, explanation: Explanation) -> Comparison {
        let (cost, drop) = ((chance(best) - chance(score)).max(0.0), best - score);
        let is_unpaid = is_unpaid(best, score);
        let by_points = match explanation.thrown_away {
            BLUNDERED_POINTS.. if is_unpaid => Some(Fault::Blunder),
            A_PIECE.. if is_unpaid => Some(Fault::Mistake),
            1.. if is_unpaid && cost >= SLIP => Some(Fault::Mistake),
            _ => None,
        };
        let by_chance = match (cost, explanation.reason) {
            (BLUNDER.., _) => Some(Fault::Blunder),
            (MISTAKE.., _) => Some(Fault::Mistake),
            (_, Reason::Allows(gain) | Reason::Misses(gain)) => {
                let is_short = matches!(gain, Gain::Win { moves: ..=SHORT_MATE, .. });
                (is_short && drop > 2).then_some(Fault::Mistake)
            }
            _ => None,
        };
        let fault = by_chance.max(by_points);
        let is_nearly_best = fault.is_none() && cost <= NEAR_IN_CHANCE && drop <= NEAR_IN_SCORE;
        Comparison { fault, is_nearly_best, explanation, cost }
    }

    /// From 0 to 1.
    pub(crate) fn accuracy(&self) -> f32 {
        let least =
            self.fault.map_or(0.0, |it| if it == Fault::Blunder { BLUNDER } else { MISTAKE });
        0.5_f32.powf(self.cost.max(least) / HALF_ACCURACY)
    }
}
