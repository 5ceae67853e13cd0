//! Asks the engine for the computer's moves, for hints and for reviews, and acts on its answers.

use std::task::Poll;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::Step;
use super::control::Control;
use super::flow::{Dialog, OpenDialog};
use super::library::Review;
use super::platform::Thinker;
use super::play::{self, Act, Mode, Pending, Remark, Rules};
use super::redraw::Waker;
use crate::engine::review::accepts_proposal;
use crate::engine::{Job, Level, Task};
use crate::rules::{Arrangement, Side};
use crate::table::Action;

/// A reply waits this long, so that the player sees their own move land first.
pub const REPLY_PAUSE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Move(Side, Level),
    Proposal(Side),
    Hint,
    /// Of the position after this many of the record's moves.
    Review(usize),
}

/// What the engine is working on.
#[derive(Resource, Default)]
struct Question {
    asked: Option<(Purpose, Job)>,
    /// When its answer may be acted on.
    due: Duration,
    /// Set if the engine could not be loaded, until the player next presses something.
    failed: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Thinker>()
        .init_resource::<Waker>()
        .init_resource::<Question>()
        .add_systems(Update, (arrange, consult).chain().in_set(Step::Judge).after(play::remark));
}

fn random() -> u32 {
    getrandom::u32().unwrap_or_default()
}

fn arrange(mut rules: ResMut<Rules>) {
    if let Mode::Computer { player, .. } = rules.mode()
        && rules.table().arranging() == Some(player.opponent())
    {
        rules.arrange_for(player.opponent(), Arrangement::ALL[random() as usize % 4]);
    }
}

fn purpose(rules: &Rules, remark: &Remark, review: Option<&Review>) -> Option<Purpose> {
    match rules.mode() {
        Mode::Computer { player, level } => match rules.table().mover()? {
            _ if rules.table().proposer() == Some(player) => {
                Some(Purpose::Proposal(player.opponent()))
            }
            mover if mover != player => Some(Purpose::Move(mover, level)),
            _ => (*remark == Remark::WantsHint).then_some(Purpose::Hint),
        },
        Mode::Review => {
            let judged = review?.analysis.as_ref()?.0.len();
            (judged <= rules.game().moves().len()).then_some(Purpose::Review(judged))
        }
        _ => None,
    }
}

fn job(rules: &Rules, purpose: Purpose, seed: u32) -> Job {
    let now = rules.game().moves().len();
    let (played, task) = match purpose {
        Purpose::Move(_, level) => (now, Task::Play { level, seed }),
        Purpose::Proposal(_) | Purpose::Hint => (now, Task::Judge),
        Purpose::Review(played) => (played, Task::Judge),
    };
    Job::new(rules.game(), played, task)
}

/// Keeps the engine on the question that the table now poses, so any change cancels the last.
fn consult(
    rules: Res<Rules>,
    mut remark: ResMut<Remark>,
    mut review: Option<ResMut<Review>>,
    mut thinker: ResMut<Thinker>,
    mut question: ResMut<Question>,
    mut dialog: ResMut<OpenDialog>,
    (time, waker): (Res<Time<Real>>, Res<Waker>),
    mut pressed: MessageReader<Control>,
    mut pending: ResMut<Pending>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if pressed.read().count() > 0 && dialog.0.is_none() && rules.mode() != Mode::Review {
        question.failed = false;
    }
    let wanted = purpose(&rules, &remark, review.as_deref()).filter(|_| !question.failed);
    let wanted = wanted.map(|purpose| (purpose, job(&rules, purpose, 0)));
    if wanted != question.asked {
        thinker.cancel();
        if let Some((purpose, _)) = wanted {
            thinker.ask(job(&rules, purpose, random()), &waker);
            let is_reply = matches!(purpose, Purpose::Move(..) | Purpose::Proposal(_));
            question.due = time.elapsed() + if is_reply { REPLY_PAUSE } else { Duration::ZERO };
        }
        question.asked = wanted;
    }
    let Some((purpose, _)) = question.asked else { return };
    if time.elapsed() >= question.due {
        let Poll::Ready(answer) = thinker.answer() else { return };
        question.asked = None;
        match (purpose, answer) {
            (_, None) => {
                question.failed = true;
                dialog.0 = Some(Dialog::Problem("problem-engine-unavailable"));
            }
            (Purpose::Move(side, _), Some(answer)) => {
                pending.0 = answer
                    .best()
                    .map(|mv| (Act(Some(side), Action::Play(mv)), rules.game().clone()));
            }
            (Purpose::Proposal(side), Some(answer)) => {
                let agrees = accepts_proposal(rules.game(), side, answer.score);
                let action = if agrees { Action::Accept } else { Action::Decline };
                pending.0 = Some((Act(Some(side), action), rules.game().clone()));
            }
            (Purpose::Hint, Some(answer)) => {
                *remark = answer.best().map_or(Remark::Nothing, Remark::Hint)
            }
            (Purpose::Review(_), Some(answer)) => {
                // To others, a changed review is another record.
                let review = review.as_mut().map(DetectChangesMut::bypass_change_detection);
                let analysis = review.and_then(|review| review.analysis.as_mut());
                analysis.into_iter().for_each(|analysis| analysis.0.push(answer.clone()));
            }
        }
    }
    redraw.write(RequestRedraw);
}
