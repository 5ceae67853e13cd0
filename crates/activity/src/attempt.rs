//! Working through a course: lessons, puzzles, or the player's own mistakes.

use std::sync::Arc;

use super::play::moved;
use super::{EngineRequest, Event};
use crate::learn::{Course, Exercise, Source};
use janggi_engine::explanation::{Gain, Reason};
use janggi_engine::review::Comparison;
use janggi_engine::{Job, mate};
use janggi_rules::{Game, Move, Position, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    course: Course,
    exercises: Arc<[Exercise]>,
    index: usize,
    game: Game,
    stage: Stage,
    /// The game before the move that is judged or was wrong.
    before: Game,
    /// What is still to be shown of that move's refutation.
    coming: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Asking,
    /// The move that was tried is on the board, and the engine looks at it.
    Judging,
    /// It does not do the task, and is taken back in a moment.
    Missed,
    /// The other side answers it, and the board stays so until the player tries again.
    Refuted(Refutation),
    Solved {
        is_best: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refutation {
    Because(Reason),
    /// There is no mate in time.
    Escape,
    /// Its fault is what it misses, and to name that would give the answer away.
    Reply,
}

impl Attempt {
    pub(super) fn new(course: Course, exercises: Arc<[Exercise]>, index: usize) -> Option<Attempt> {
        let game = exercises.get(index)?.game();
        let (before, stage) = (game.clone(), Stage::Asking);
        Some(Attempt { course, exercises, index, game, stage, before, coming: Vec::new() })
    }

    pub fn course(&self) -> Course {
        self.course
    }

    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercises[self.index]
    }

    pub fn is_last(&self) -> bool {
        self.index + 1 == self.exercises.len()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved { .. })
    }

    /// Whether nothing has been played yet.
    pub fn is_fresh(&self) -> bool {
        self.exercise().made(&self.game).is_empty()
    }

    /// The player's side.
    pub(super) fn side(&self) -> Side {
        self.before.position().turn()
    }

    pub(super) fn mover(&self) -> Option<Side> {
        (self.stage == Stage::Asking).then(|| self.game.position().turn())
    }

    /// The tutorial's other side only passes, so the engine has nothing true to say of it.
    pub(super) fn uses_engine(&self) -> bool {
        self.exercise().course() != Course::Tutorial
    }

    /// The player's own mistake while they are asked to do better, or the next move of a refutation.
    pub(super) fn warning(&self) -> Option<Move> {
        match self.exercise().source() {
            Source::Mistake(_, played) if self.stage == Stage::Asking => Some(*played),
            _ => self.coming.first().copied(),
        }
    }

    pub(super) fn request(&self) -> Option<EngineRequest> {
        match self.stage {
            Stage::Asking => (self.mover() != Some(self.side())).then_some(EngineRequest::Pause),
            Stage::Judging => {
                let better = self.exercise().hint(&self.before);
                Some(EngineRequest::Turn(Job::verdict(&self.game, better)))
            }
            Stage::Missed => Some(EngineRequest::LongPause),
            Stage::Refuted(_) => self.coming.first().map(|_| EngineRequest::LongPause),
            Stage::Solved { .. } => None,
        }
    }

    pub(super) fn play(&mut self, mv: Move) -> Vec<Event> {
        if self.mover() != Some(self.side()) {
            return Vec::new();
        }
        self.before = self.game.clone();
        if let Err(refusal) = self.game.play(mv) {
            return vec![Event::Refused(refusal, Some(mv))];
        }
        let mut events = vec![moved(&self.game)];
        if !self.exercise().accepts(&self.before, mv) {
            self.stage = Stage::Judging;
            events.extend(if self.uses_engine() { Vec::new() } else { self.take_verdict(None) });
        } else if self.exercise().is_solved(&self.game) {
            events.extend(self.game.outcome().map(|_| Event::Ended));
            events.push(self.solve(true));
        }
        events
    }

    fn solve(&mut self, is_best: bool) -> Event {
        self.stage = Stage::Solved { is_best };
        Event::Solved(self.exercise().clone())
    }

    /// `None` if the engine has found no fault with the move, or was not asked.
    pub(super) fn take_verdict(&mut self, comparison: Option<Comparison>) -> Vec<Event> {
        let fault = comparison.filter(|it| !it.is_nearly_best).map(|it| it.explanation);
        let (exercise, tried) = (self.exercise().clone(), self.game.moves().last());
        if matches!(exercise.source(), Source::Mistake(_, played) if Some(played) != tried)
            && fault.is_none()
        {
            return vec![self.solve(false)];
        }
        let moves_left = exercise.moves_to_mate(&self.game).filter(|_| self.uses_engine());
        let reason = fault.as_ref().map(|it| it.reason);
        let mut line = fault.map_or(Vec::new(), |it| it.refutation);
        line.truncate(match reason {
            Some(Reason::Allows(Gain::Win { .. })) => line.len(),
            Some(Reason::Allows(_)) => until_last_capture(*self.game.position(), &line),
            _ => 1,
        });
        self.stage = match (reason, moves_left) {
            (Some(it @ Reason::Allows(_)), _) | (Some(it @ Reason::Flaw(_)), None) => {
                Stage::Refuted(Refutation::Because(it))
            }
            (_, Some(left)) => {
                line = Vec::from_iter(self.escape(line.pop(), left));
                Stage::Refuted(Refutation::Escape)
            }
            (Some(_), None) => Stage::Refuted(Refutation::Reply),
            (None, None) => Stage::Missed,
        };
        self.coming = line;
        vec![Event::Missed, Event::Failed(exercise)]
    }

    /// The engine's reply if it is proved to leave no mate in time, and else one that is.
    fn escape(&self, reply: Option<Move>, moves_left: u32) -> Option<Move> {
        let position = self.game.position();
        let escapes = |mv: &Move| {
            position.play(*mv).is_ok_and(|after| mate::distance(&after, moves_left).is_none())
        };
        let reply =
            reply.filter(escapes).or_else(|| mate::best_defence(position, moves_left.max(1)));
        reply.filter(|_| self.game.outcome().is_none())
    }

    /// What the pause was for.
    pub(super) fn go_on(&mut self) -> Vec<Event> {
        let mv = match self.stage {
            Stage::Missed => {
                self.take_back();
                return Vec::new();
            }
            Stage::Asking => self.exercise().reply(&self.game),
            _ => (!self.coming.is_empty()).then(|| self.coming.remove(0)),
        };
        Vec::from_iter(mv.and_then(|mv| self.game.play(mv).ok()).map(|_| moved(&self.game)))
    }

    pub(super) fn can_take_back(&self) -> bool {
        matches!(self.stage, Stage::Judging | Stage::Missed | Stage::Refuted(_))
    }

    /// Back to before the wrong move.
    pub(super) fn take_back(&mut self) -> Vec<Event> {
        if !self.can_take_back() {
            return Vec::new();
        }
        (self.game, self.stage, self.coming) = (self.before.clone(), Stage::Asking, Vec::new());
        vec![Event::TookBack]
    }

    /// To the start of one of the course's exercises.
    pub(super) fn turn_to(&mut self, index: usize) -> Vec<Event> {
        let Some(next) = Attempt::new(self.course, self.exercises.clone(), index) else {
            return Vec::new();
        };
        *self = next;
        vec![Event::Looked]
    }

    /// For a course that was not at hand when this exercise was set.
    pub(super) fn set_exercises(&mut self, exercises: Arc<[Exercise]>) {
        if let Some(index) = exercises.iter().position(|it| it.id() == self.exercise().id()) {
            (self.exercises, self.index) = (exercises, index);
        }
    }
}

/// How many of its moves, and at least one. The board should stop where the loss can be seen.
fn until_last_capture(mut position: Position, line: &[Move]) -> usize {
    let mut length = 1;
    for (count, &mv) in (1..).zip(line) {
        if !mv.is_pass() && position.piece_at(mv.to).is_some() {
            length = count;
        }
        position = position.after(mv);
    }
    length
}
