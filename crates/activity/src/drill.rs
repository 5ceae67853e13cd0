//! A player's own mistakes, set again as puzzles. Any move nearly as good as the best solves one.

use super::Event;
use super::play::moved;
use janggi_engine::explanation::Reason;
use janggi_engine::review::Comparison;
use janggi_engine::{Answer, Job, Task};
use janggi_rules::{Game, Move, Side};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Puzzle {
    /// The game up to the mistake.
    pub before: Game,
    /// The engine's view of that position.
    pub answer: Answer,
    pub played: Move,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrillStage {
    Asking,
    /// The move that was tried is on the board, and the engine looks at it.
    Judging,
    /// It was taken back, for this reason.
    Refuted(Reason),
    Solved {
        is_best: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    /// Never empty.
    puzzles: Vec<Puzzle>,
    index: usize,
    game: Game,
    stage: DrillStage,
}

impl Drill {
    pub(super) fn new(puzzles: Vec<Puzzle>) -> Option<Drill> {
        let game = puzzles.first()?.before.clone();
        Some(Drill { puzzles, index: 0, game, stage: DrillStage::Asking })
    }

    fn puzzle(&self) -> &Puzzle {
        &self.puzzles[self.index]
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game up to the mistake, and the move that was played there.
    pub fn mistake(&self) -> (&Game, Move) {
        (&self.puzzle().before, self.puzzle().played)
    }

    /// This puzzle's number from 1, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.index + 1, self.puzzles.len())
    }

    pub fn is_last(&self) -> bool {
        self.index + 1 == self.puzzles.len()
    }

    pub fn stage(&self) -> DrillStage {
        self.stage
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, DrillStage::Solved { .. })
    }

    /// The side that made the mistake.
    pub(super) fn side(&self) -> Side {
        self.puzzle().before.position().turn()
    }

    pub(super) fn mover(&self) -> Option<Side> {
        matches!(self.stage, DrillStage::Asking | DrillStage::Refuted(_)).then(|| self.side())
    }

    pub(super) fn hint(&self) -> Option<Move> {
        self.puzzle().answer.best()
    }

    /// For the move that was tried.
    pub(super) fn job(&self) -> Job {
        Job::new(&self.game, self.game.moves().len(), Task::Judge)
    }

    pub(super) fn play(&mut self, mv: Move) -> Vec<Event> {
        if self.mover().is_none() {
            return Vec::new();
        } else if mv == self.puzzle().played {
            return self.refute(self.puzzle().reason);
        } else if let Err(refusal) = self.game.play(mv) {
            return vec![Event::Refused(refusal, Some(mv))];
        }
        let is_best = self.hint() == Some(mv);
        self.stage = if is_best { DrillStage::Solved { is_best } } else { DrillStage::Judging };
        vec![moved(&self.game)]
    }

    pub(super) fn take_answer(&mut self, after: &Answer) -> Vec<Event> {
        let Puzzle { before, answer, .. } = self.puzzle();
        let comparison = Comparison::of(&self.game, before.moves().len(), answer, after);
        match comparison.filter(|comparison| !comparison.is_nearly_best) {
            Some(comparison) => self.refute(comparison.explanation.reason),
            None => {
                self.stage = DrillStage::Solved { is_best: false };
                Vec::new()
            }
        }
    }

    fn refute(&mut self, reason: Reason) -> Vec<Event> {
        (self.game, self.stage) = (self.puzzle().before.clone(), DrillStage::Refuted(reason));
        vec![Event::Missed]
    }

    pub(super) fn go_on(&mut self) -> Vec<Event> {
        if self.is_last() {
            return Vec::new();
        }
        self.index += 1;
        (self.game, self.stage) = (self.puzzle().before.clone(), DrillStage::Asking);
        vec![Event::Looked]
    }
}
