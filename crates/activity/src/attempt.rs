//! One try at a lesson or a puzzle.

use super::Event;
use super::play::moved;
use crate::learn::Exercise;
use janggi_rules::{Game, Move, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    exercise: Exercise,
    game: Game,
}

impl Attempt {
    pub(super) fn new(exercise: Exercise) -> Attempt {
        Attempt { exercise, game: exercise.game() }
    }

    pub fn exercise(&self) -> Exercise {
        self.exercise
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_solved(&self) -> bool {
        self.exercise.is_solved(&self.game)
    }

    /// The player's side.
    pub(super) fn side(&self) -> Side {
        self.game.positions()[0].turn()
    }

    pub(super) fn mover(&self) -> Option<Side> {
        (!self.is_solved() && self.game.outcome().is_none()).then(|| self.game.position().turn())
    }

    pub(super) fn hint(&self) -> Option<Move> {
        self.exercise.hint(&self.game)
    }

    pub(super) fn play(&mut self, mv: Move) -> Vec<Event> {
        if self.mover() != Some(self.side()) {
            Vec::new()
        } else if self.game.legal_moves().contains(&mv) && !self.exercise.accepts(&self.game, mv) {
            vec![Event::Missed]
        } else {
            self.make(mv)
        }
    }

    pub(super) fn defend(&mut self) -> Vec<Event> {
        self.exercise.reply(&self.game).map_or_else(Vec::new, |mv| self.make(mv))
    }

    fn make(&mut self, mv: Move) -> Vec<Event> {
        if let Err(refusal) = self.game.play(mv) {
            return vec![Event::Refused(refusal, Some(mv))];
        }
        let mut events = vec![moved(&self.game)];
        events.extend(self.game.outcome().map(|_| Event::Ended));
        events.extend(self.is_solved().then_some(Event::Solved(self.exercise)));
        events
    }
}
