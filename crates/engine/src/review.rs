//! Turning the engine's view of each position of a game into verdicts on its moves.

use super::Answer;
pub use super::explanation::{Comparison, Fault};
use super::explanation::{Explanation, MISTAKE, Reason};
use super::score::{chance, seen_from_earlier};
use janggi_rules::{Game, Side};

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
