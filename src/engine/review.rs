//! Turning the engine's view of each position of a game into verdicts on its moves.

use super::Answer;
use super::score::{Score, chance};
use crate::rules::{Game, Move, RuleSet, Side};

/// How much of the mover's chance of winning a move must throw away.
const MISTAKE: f32 = 0.12;
const BLUNDER: f32 = 0.25;
/// Behind on points, the computer agrees to stop only when it is this badly lost.
const HOPELESS: Score = -900;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Mistake,
    Blunder,
}

/// The answers so far, one for each position from the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis(pub Vec<Answer>);

impl Analysis {
    /// Cho's chance of winning after `played` moves.
    pub fn cho_chance(&self, game: &Game, played: usize) -> Option<f32> {
        let answer = self.0.get(played)?;
        let for_mover = chance(answer.score);
        Some(if game.positions()[played].turn() == Side::Cho { for_mover } else { 1.0 - for_mover })
    }

    /// What was wrong with the move at `index`, and the better one.
    pub fn fault(&self, game: &Game, index: usize) -> Option<(Fault, Move)> {
        let (before, after) = (self.0.get(index)?, self.0.get(index + 1)?);
        let better = before.best().filter(|best| Some(best) != game.moves().get(index))?;
        match chance(before.score) - chance(-after.score) {
            BLUNDER.. => Some((Fault::Blunder, better)),
            MISTAKE.. => Some((Fault::Mistake, better)),
            _ => None,
        }
    }
}

/// Whether the computer, playing `side`, agrees to stop. `score` is for the side to move.
pub fn accepts_proposal(game: &Game, side: Side, score: Score) -> bool {
    let score = if game.position().turn() == side { score } else { -score };
    match game.rules() {
        RuleSet::Traditional => score < -100 || score < 100 && game.moves().len() >= 80,
        _ => game.position().leader() == side || score < HOPELESS,
    }
}
