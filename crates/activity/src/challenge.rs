//! A mating problem that someone has sent. The player attacks, and the computer defends.

use super::Event;
use super::play::moved;
use janggi_engine::mate::Stipulation;
use janggi_engine::{Answer, Job, Task};
use janggi_records::{Record, tag};
use janggi_rules::{Ending, Game, Move, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// As it came.
    record: Record,
    stipulation: Stipulation,
    game: Game,
    /// Whether the last defence leaves no mate in time.
    has_escaped: bool,
}

impl Challenge {
    /// `None` unless the record states a problem that is still to be played.
    pub(super) fn new(record: &Record) -> Option<Challenge> {
        let stipulation = Stipulation::parse(record.tag(tag::STIPULATION)?)?;
        let game = Game::new(record.rules, record.start());
        let is_open = game.outcome().is_none() && record.moves().is_empty();
        is_open.then(|| Challenge { record: record.clone(), stipulation, game, has_escaped: false })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn stipulation(&self) -> Stipulation {
        self.stipulation
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The player's side.
    pub fn side(&self) -> Side {
        self.record.start().turn()
    }

    pub fn is_solved(&self) -> bool {
        let is_mate = |reason| reason == Ending::Checkmate;
        self.game.outcome().is_some_and(|it| is_mate(it.reason) && it.winner == Some(self.side()))
    }

    pub fn has_failed(&self) -> bool {
        !self.is_solved() && (self.has_escaped || self.game.outcome().is_some())
    }

    pub(super) fn mover(&self) -> Option<Side> {
        (!self.has_escaped && self.game.outcome().is_none()).then(|| self.game.position().turn())
    }

    /// What is left of the stipulation after the player's moves so far.
    fn rest(&self) -> Stipulation {
        let made = self.game.moves().len().div_ceil(2) as u32;
        Stipulation { moves: self.stipulation.moves.saturating_sub(made), ..self.stipulation }
    }

    /// For the computer's defence, or on the player's turn for a hint.
    pub(super) fn job(&self) -> Job {
        let task = if self.mover() == Some(self.side()) { Task::Solve } else { Task::Defend };
        Job::new(&self.game, self.game.moves().len(), task(self.rest()))
    }

    pub(super) fn play(&mut self, mv: Move) -> Vec<Event> {
        let is_quiet = self.game.position().play(mv).is_ok_and(|after| !after.in_check());
        if self.mover() != Some(self.side()) {
            Vec::new()
        } else if is_quiet && self.stipulation.checks_only {
            vec![Event::Missed]
        } else {
            self.make(mv)
        }
    }

    pub(super) fn defend(&mut self, answer: &Answer) -> Vec<Event> {
        // The solver knows no history, so its choice may be a banned repetition.
        let allowed = self.game.legal_moves();
        let best = answer.best().filter(|mv| allowed.contains(mv));
        let Some(reply) = best.or(allowed.first().copied()) else { return Vec::new() };
        self.has_escaped = best.is_some() && answer.depth == 0 || self.rest().moves == 0;
        self.make(reply)
    }

    /// Back to before the player's last move.
    pub(super) fn take_back(&mut self) -> Vec<Event> {
        if !self.game.take_back() {
            return Vec::new();
        } else if self.game.position().turn() != self.side() {
            self.game.take_back();
        }
        self.has_escaped = false;
        vec![Event::TookBack]
    }

    fn make(&mut self, mv: Move) -> Vec<Event> {
        if let Err(refusal) = self.game.play(mv) {
            return vec![Event::Refused(refusal, Some(mv))];
        }
        [moved(&self.game)].into_iter().chain(self.game.outcome().map(|_| Event::Ended)).collect()
    }
}
