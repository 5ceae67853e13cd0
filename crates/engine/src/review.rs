//! Turning the engine's view of each position of a game into verdicts on its moves.

use super::Answer;
use super::explanation::sequel::Sequel;
use super::explanation::{A_PIECE, Explanation, Gain, Reason};
use super::score::{Score, chance, is_proved, moves_to_win, seen_from_earlier};
use super::tactics::winning_captures;
use janggi_rules::{Game, Side};

/// How much of the mover's chance of winning a move must throw away.
const MISTAKE: f32 = 0.12;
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
    pub(super) cost: f32,
}

/// Whether the first move of `played` may be a mistake, so that it is worth explaining.
pub(super) fn deserves_a_look(played: &Sequel, better: &Sequel) -> bool {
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
    /// Of the game's move at `index`, by the answers for the positions before and after it. The
    /// reason is the one that `after` carries, if any. `None` for the engine's own move.
    pub fn of(game: &Game, index: usize, before: &Answer, after: &Answer) -> Option<Comparison> {
        let mv = *game.moves().get(index)?;
        before.best().filter(|&best| best != mv)?;
        after.comparison().or_else(|| {
            let (refutation, better) = (after.best_line(), before.best_line());
            let plain = Explanation { reason: Reason::Weakens, refutation, better, thrown_away: 0 };
            Some(Comparison::new(before.score, seen_from_earlier(after.score, 1), plain))
        })
    }

    /// Both scores are the mover's.
    pub(super) fn new(best: Score, score: Score, explanation: Explanation) -> Comparison {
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
    fn accuracy(&self) -> f32 {
        let least =
            self.fault.map_or(0.0, |it| if it == Fault::Blunder { BLUNDER } else { MISTAKE });
        0.5_f32.powf(self.cost.max(least) / HALF_ACCURACY)
    }
}

/// How one side played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Performance {
    /// In per cent; `None` if it made no move.
    pub accuracy: Option<u8>,
    pub mistakes: usize,
    pub blunders: usize,
}

/// The engine's view of a game's positions from the start, as far as it has got.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    answers: Vec<Answer>,
    /// One for each move between those positions.
    comparisons: Vec<Option<Comparison>>,
}

impl Analysis {
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    pub fn is_complete(&self, game: &Game) -> bool {
        self.answers.len() > game.moves().len()
    }

    /// Takes the answer for the next position.
    pub fn push(&mut self, game: &Game, answer: Answer) {
        if let Some(before) = self.answers.last() {
            self.comparisons.push(Comparison::of(game, self.comparisons.len(), before, &answer));
        }
        self.answers.push(answer);
    }

    /// Forgets all that follows the first `moves` moves.
    pub fn keep(&mut self, moves: usize) {
        self.answers.truncate(moves + 1);
        self.comparisons.truncate(moves);
    }

    /// Cho's chance of winning after `played` moves.
    pub fn cho_chance(&self, game: &Game, played: usize) -> Option<f32> {
        let for_mover = chance(self.answers.get(played)?.score);
        Some(if game.positions()[played].turn() == Side::Cho { for_mover } else { 1.0 - for_mover })
    }

    /// How bad the move at `index` was and why, if it was a mistake.
    pub fn mistake(&self, index: usize) -> Option<(Fault, &Explanation)> {
        let comparison = self.comparisons.get(index)?.as_ref()?;
        Some((comparison.fault?, &comparison.explanation))
    }

    /// The indices of those moves.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.comparisons.len()).filter(|&index| self.mistake(index).is_some())
    }

    pub fn performance(&self, game: &Game, side: Side) -> Performance {
        let is_own = |(index, _): &(usize, _)| game.positions()[*index].turn() == side;
        let own = Vec::from_iter(self.comparisons.iter().enumerate().filter(is_own).map(|it| it.1));
        let total: f32 = own.iter().map(|it| it.as_ref().map_or(1.0, Comparison::accuracy)).sum();
        let count =
            |fault| own.iter().copied().flatten().filter(|it| it.fault == Some(fault)).count();
        Performance {
            accuracy: (!own.is_empty()).then(|| (100.0 * total / own.len() as f32).round() as u8),
            mistakes: count(Fault::Mistake),
            blunders: count(Fault::Blunder),
        }
    }

    /// The index of the costliest mistake by the side that ends up worse, among those after which
    /// it was never the better side again.
    pub fn turning_point(&self, game: &Game) -> Option<usize> {
        let last = self.answers.len().checked_sub(1)?;
        let worse_at =
            |ply| Some(if self.cho_chance(game, ply)? < 0.5 { Side::Cho } else { Side::Han });
        let loser = worse_at(last)?;
        let last_better = (0..last).rfind(|&ply| worse_at(ply) != Some(loser)).unwrap_or(0);
        let costs = (last_better..last)
            .filter(|&index| game.positions()[index].turn() == loser)
            .filter_map(|index| Some((index, self.comparisons[index].as_ref()?.cost)));
        let (index, _) = costs.filter(|it| it.1 >= MISTAKE).max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(index)
    }
}
