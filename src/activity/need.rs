//! What an activity waits for from the program itself, and what it does with the reply.

use super::{Activity, Event, Kind, Play, Remark};
use crate::engine::review::accepts_proposal;
use crate::engine::{Answer, Job, Level, Task};
use crate::rules::{Arrangement, Side};
use crate::table::Action;

#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    /// Any arrangement, for the computer.
    Arrangement,
    /// A search whose answer is the computer's turn, and so should not come at once.
    Turn(Job),
    /// A search for a hint or a review.
    Advice(Job),
    /// A moment's wait before an exercise's defence.
    Pause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Arrangement(Arrangement),
    /// `None` if the engine could not run.
    Searched(Option<Answer>),
    Paused,
}

/// What a need is for.
#[derive(Clone, Copy)]
enum Purpose {
    Arrange(Side),
    Move(Side, Level),
    AnswerProposal(Side),
    Hint,
    /// The position after this many of the main line's moves.
    Judge(usize),
    Defend,
}

impl Play {
    fn computers_purpose(&self) -> Option<Purpose> {
        let table = self.table();
        let side = self.players().own_side()?.opponent();
        let level = self.players()[side].level()?;
        if table.arranging() == Some(side) {
            Some(Purpose::Arrange(side))
        } else if table.proposer() == Some(side.opponent()) {
            Some(Purpose::AnswerProposal(side))
        } else {
            (table.mover() == Some(side)).then_some(Purpose::Move(side, level))
        }
    }
}

impl Activity {
    fn purpose(&self) -> Option<Purpose> {
        match &self.kind {
            Kind::Play(play) => {
                let wants_hint = self.remark == Some(Remark::Hint(None));
                play.computers_purpose().or(wants_hint.then_some(Purpose::Hint))
            }
            Kind::Study(study) => study.next_to_judge().map(Purpose::Judge),
            Kind::Attempt(attempt) => {
                attempt.mover().filter(|&side| side != attempt.side()).map(|_| Purpose::Defend)
            }
        }
    }

    /// A reply is taken as one to the present need, so work on an earlier one must be dropped.
    pub fn need(&self) -> Option<Need> {
        let game = self.as_study().map_or(self.line(), |study| study.main());
        let now = |task| Job::new(game, game.moves().len(), task);
        Some(match self.purpose()? {
            Purpose::Arrange(_) => Need::Arrangement,
            Purpose::Move(_, level) => Need::Turn(now(Task::Play { level, seed: 0 })),
            Purpose::AnswerProposal(_) => Need::Turn(now(Task::Judge)),
            Purpose::Hint => Need::Advice(now(Task::Judge)),
            Purpose::Judge(ply) => Need::Advice(Job::new(game, ply, Task::Judge)),
            Purpose::Defend => Need::Pause,
        })
    }

    /// Whether the activity is held up by an engine that does not run.
    pub fn is_stalled(&self) -> bool {
        self.is_engine_down && self.purpose().is_some()
    }

    pub(super) fn take_reply(&mut self, reply: Reply) -> Vec<Event> {
        let Some(purpose) = self.purpose() else { return Vec::new() };
        match (reply, purpose, &mut self.kind) {
            (Reply::Arrangement(arrangement), Purpose::Arrange(side), Kind::Play(play)) => {
                play.act(side, Action::Arrange(arrangement));
                play.act(side, Action::Ready)
            }
            (Reply::Paused, Purpose::Defend, Kind::Attempt(attempt)) => attempt.defend(),
            (Reply::Searched(Some(answer)), ..) => {
                self.is_engine_down = false;
                self.take_answer(answer, purpose)
            }
            // A hint was asked for, so its failure is always told. Other searches are tried again
            // and again, and only the first failure is.
            (Reply::Searched(None), Purpose::Hint, _) => {
                self.remark = None;
                vec![Event::EngineFailed]
            }
            (Reply::Searched(None), ..) => {
                let was_down = std::mem::replace(&mut self.is_engine_down, true);
                Vec::from_iter((!was_down).then_some(Event::EngineFailed))
            }
            (Reply::Arrangement(_) | Reply::Paused, ..) => Vec::new(),
        }
    }

    fn take_answer(&mut self, answer: Answer, purpose: Purpose) -> Vec<Event> {
        match (purpose, &mut self.kind) {
            (Purpose::Move(side, _), Kind::Play(play)) => {
                answer.best().map_or_else(Vec::new, |mv| play.act(side, Action::Play(mv)))
            }
            (Purpose::AnswerProposal(side), Kind::Play(play)) => {
                let agrees = accepts_proposal(play.table().game(), side, answer.score);
                play.act(side, if agrees { Action::Accept } else { Action::Decline })
            }
            (Purpose::Hint, _) => self.set_remark(answer.best().map(|mv| Remark::Hint(Some(mv)))),
            (Purpose::Judge(_), Kind::Study(study)) => {
                study.judge(answer);
                Vec::new()
            }
            _ => Vec::new(),
        }
    }
}
