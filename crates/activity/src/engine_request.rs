//! What an activity waits for from the program itself, and what it does with the reply.

use super::{Activity, Challenge, DrillStage, Event, Kind, Play, Remark};
use janggi_engine::manners::accepts_proposal;
use janggi_engine::{Answer, Job, Level, Task};
use janggi_openings::Formation;
use janggi_rules::{Arrangement, Side};
use janggi_table::Action;

#[derive(Clone, Debug, PartialEq)]
pub enum EngineRequest {
    /// The computer's arrangement, in answer to Han's if it is Cho, and for a formation if one is
    /// wanted.
    Arrangement(Option<Arrangement>, Option<Formation>),
    /// A search whose answer is the computer's turn, and so should not come at once.
    Turn(Job),
    /// A search for a hint or a review.
    Advice(Job),
    /// A moment's wait before an exercise's defence.
    Pause,
    /// A longer one between the moves of a line that is being shown.
    LongPause,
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
    /// Whatever a study wants next.
    Study,
    Demonstrate,
    /// The move that was tried in a drill.
    JudgeTry,
    /// In an exercise, where the defence is known.
    Defend,
    /// In a challenge, where it must be searched for.
    HoldOut,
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
        let hint = (self.remark == Some(Remark::Hint(None))).then_some(Purpose::Hint);
        let is_defending = self.mover().is_some_and(|side| !self.acts_for(side));
        match &self.kind {
            Kind::Play(play) => play.computers_purpose().or(hint),
            Kind::Study(study) if study.is_demonstrating() => Some(Purpose::Demonstrate),
            Kind::Study(study) => study.has_task().then_some(Purpose::Study),
            Kind::Attempt(_) => is_defending.then_some(Purpose::Defend),
            Kind::Challenge(_) => is_defending.then_some(Purpose::HoldOut).or(hint),
            Kind::Drill(drill) => {
                (drill.stage() == DrillStage::Judging).then_some(Purpose::JudgeTry)
            }
            Kind::Editor(_) => None,
        }
    }

    /// A reply is taken as one to the present need, so work on an earlier one must be dropped.
    pub fn engine_request(&self) -> Option<EngineRequest> {
        let game = self.line();
        let now = |task| Job::new(game, game.moves().len(), task);
        let formation = self.as_play().and_then(|play| play.players().formation);
        Some(match self.purpose()? {
            Purpose::Arrange(side) => {
                let hans = self.as_play()?.table().arrangement(Side::Han);
                EngineRequest::Arrangement((side == Side::Cho).then_some(hans), formation)
            }
            Purpose::Move(_, level) => {
                EngineRequest::Turn(now(Task::Play { level, formation, seed: 0 }))
            }
            Purpose::AnswerProposal(_) => EngineRequest::Turn(now(Task::Judge)),
            Purpose::Hint => EngineRequest::Advice(
                self.as_challenge().map_or_else(|| now(Task::Judge), Challenge::job),
            ),
            Purpose::Study => EngineRequest::Advice(self.as_study()?.job()?),
            Purpose::HoldOut => EngineRequest::Turn(self.as_challenge()?.job()),
            Purpose::JudgeTry => EngineRequest::Turn(self.as_drill()?.job()),
            Purpose::Defend => EngineRequest::Pause,
            Purpose::Demonstrate => EngineRequest::LongPause,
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
            (Reply::Paused, Purpose::Demonstrate, Kind::Study(study)) => {
                study.demonstrate_next_move()
            }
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
            (Purpose::Move(side, _), Kind::Play(play)) => play.play_for_computer(side, &answer),
            (Purpose::JudgeTry, Kind::Drill(drill)) => drill.take_answer(&answer),
            (Purpose::AnswerProposal(side), Kind::Play(play)) => {
                let agrees = accepts_proposal(play.table().game(), side, answer.score);
                play.act(side, if agrees { Action::Accept } else { Action::Decline })
            }
            (Purpose::Hint, _) if answer.is_partial => Vec::new(),
            (Purpose::Hint, Kind::Challenge(_)) if answer.best().is_none() => {
                self.set_remark(Some(Remark::NoMate))
            }
            (Purpose::HoldOut, Kind::Challenge(challenge)) => challenge.defend(&answer),
            (Purpose::Hint, _) => self.set_remark(answer.best().map(|mv| Remark::Hint(Some(mv)))),
            (Purpose::Study, Kind::Study(study)) => {
                study.take_answer(answer);
                Vec::new()
            }
            _ => Vec::new(),
        }
    }
}
