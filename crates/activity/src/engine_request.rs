//! What an activity waits for from the program itself, and what it does with the reply.

use super::{Activity, Challenge, Event, Kind, Play, Remark, Stage};
use crate::learn::Course;
use janggi_engine::explanation::Purpose;
use janggi_engine::manners::accepts_proposal;
use janggi_engine::{Answer, Job, Level, Task};
use janggi_openings::Formation;
use janggi_rules::{Arrangement, Move, Side};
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

/// What a request is for.
#[derive(Clone, Copy)]
enum Aim {
    Arrange(Side),
    Move(Side, Level),
    AnswerProposal(Side),
    /// With the move, if only its purpose is unknown.
    Hint(Option<Move>),
    /// Whatever a study wants next.
    Study,
    Demonstrate,
    /// Whatever an exercise wants next.
    Attempt,
    /// The defence in a challenge.
    HoldOut,
}

impl Play {
    fn computers_aim(&self) -> Option<Aim> {
        let table = self.table();
        let side = self.players().own_side()?.opponent();
        let level = self.players()[side].level()?;
        if table.arranging() == Some(side) {
            Some(Aim::Arrange(side))
        } else if table.proposer() == Some(side.opponent()) {
            Some(Aim::AnswerProposal(side))
        } else {
            (table.mover() == Some(side)).then_some(Aim::Move(side, level))
        }
    }
}

impl Activity {
    fn aim(&self) -> Option<Aim> {
        let hint = match self.remark {
            Some(Remark::SeekingHint(mv)) => Some(Aim::Hint(mv)),
            _ => None,
        };
        let is_defending = self.mover().is_some_and(|side| !self.acts_for(side));
        match &self.kind {
            Kind::Play(play) => play.computers_aim().or(hint),
            Kind::Study(study) if study.is_demonstrating() => Some(Aim::Demonstrate),
            Kind::Study(study) => study.has_task().then_some(Aim::Study),
            Kind::Attempt(attempt) => attempt.request().map(|_| Aim::Attempt).or(hint),
            Kind::Challenge(_) => is_defending.then_some(Aim::HoldOut).or(hint),
            Kind::Editor(_) => None,
        }
    }

    /// A reply is taken as one to the present need, so work on an earlier one must be dropped.
    pub fn engine_request(&self) -> Option<EngineRequest> {
        let game = self.line();
        let now = |task| Job::new(game, game.moves().len(), task);
        let formation = self.as_play().and_then(|play| play.players().formation);
        Some(match self.aim()? {
            Aim::Arrange(side) => {
                let hans = self.as_play()?.table().arrangement(Side::Han);
                EngineRequest::Arrangement((side == Side::Cho).then_some(hans), formation)
            }
            Aim::Move(_, level) => {
                EngineRequest::Turn(now(Task::Play { level, formation, seed: 0 }))
            }
            Aim::AnswerProposal(_) => EngineRequest::Turn(now(Task::Judge)),
            Aim::Hint(mv) => EngineRequest::Advice(
                self.as_challenge().map_or_else(|| Job::hint(game, mv), Challenge::job),
            ),
            Aim::Study => EngineRequest::Advice(self.as_study()?.job()?),
            Aim::HoldOut => EngineRequest::Turn(self.as_challenge()?.job()),
            Aim::Attempt => self.as_attempt()?.request()?,
            Aim::Demonstrate => EngineRequest::LongPause,
        })
    }

    /// Whether the activity is held up by an engine that does not run.
    pub fn is_stalled(&self) -> bool {
        self.is_engine_down && self.aim().is_some()
    }

    pub(super) fn take_reply(&mut self, reply: Reply) -> Vec<Event> {
        let Some(aim) = self.aim() else { return Vec::new() };
        match (reply, aim, &mut self.kind) {
            (Reply::Arrangement(arrangement), Aim::Arrange(side), Kind::Play(play)) => {
                play.act(side, Action::Arrange(arrangement));
                play.act(side, Action::Ready)
            }
            (Reply::Paused, Aim::Attempt, Kind::Attempt(attempt)) => attempt.go_on(),
            (Reply::Paused, Aim::Demonstrate, Kind::Study(study)) => study.demonstrate_next_move(),
            (Reply::Searched(Some(answer)), ..) => {
                self.is_engine_down = false;
                self.take_answer(answer, aim)
            }
            // Lessons and puzzles go on without the engine. A try at a mistake has no other judge.
            (Reply::Searched(None), Aim::Hint(Some(mv)), _) => {
                self.set_remark(Some(Remark::Hint(mv, None)))
            }
            (Reply::Searched(None), Aim::Attempt, Kind::Attempt(attempt))
                if attempt.exercise().course() != Course::Mistakes =>
            {
                self.take_answer(Answer::default(), aim)
            }
            // A hint was asked for, so its failure is always told. Other searches are tried again
            // and again, and only the first failure is.
            (Reply::Searched(None), Aim::Hint(None), _) => {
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

    fn take_answer(&mut self, answer: Answer, aim: Aim) -> Vec<Event> {
        match (aim, &mut self.kind) {
            (Aim::Move(side, _), Kind::Play(play)) => play.play_for_computer(side, &answer),
            (Aim::Attempt, Kind::Attempt(attempt)) if attempt.stage() == Stage::Judging => {
                attempt.take_verdict(answer.comparison())
            }
            (Aim::AnswerProposal(side), Kind::Play(play)) => {
                let agrees = accepts_proposal(play.table().game(), side, answer.score);
                play.act(side, if agrees { Action::Accept } else { Action::Decline })
            }
            (Aim::Hint(_), _) if answer.is_partial => Vec::new(),
            (Aim::Hint(_), Kind::Challenge(challenge)) => {
                let moves = answer.best_line().len().div_ceil(2) as u32;
                let purpose = Some(Purpose::mate(challenge.side(), moves));
                self.set_remark(Some(
                    answer.best().map_or(Remark::NoMate, |mv| Remark::Hint(mv, purpose)),
                ))
            }
            (Aim::HoldOut, Kind::Challenge(challenge)) => challenge.defend(&answer),
            (Aim::Hint(known), _) => self
                .set_remark(known.or(answer.best()).map(|mv| Remark::Hint(mv, answer.purpose()))),
            (Aim::Study, Kind::Study(study)) => {
                study.take_answer(answer);
                Vec::new()
            }
            _ => Vec::new(),
        }
    }
}
