//! Meets the activity's request: the engine's moves, hints and reviews, and an exercise's pause.

use std::task::Poll;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::dialog_queue::Dialogs;
use super::learning::Examination;
use super::navigation::{History, Screen};
use super::phase::Think;
use super::platform::{Background, Waker};
use super::rules::{Change, Rules};
use janggi_activity::{Command, EngineRequest, Reply};
use janggi_openings::repertoire::arrangement;

/// A reply waits this long, so that the player sees their own move land first.
const REPLY_PAUSE: Duration = Duration::from_millis(500);
/// Time to see each move of a line that is being shown.
const LONG_PAUSE: Duration = Duration::from_millis(1100);
/// After the engine has failed, the wait before the next try grows by this, up to five times.
const RETRY_PAUSE: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Work {
    request: Option<EngineRequest>,
    /// When it may be started, until it has been.
    start: Option<Duration>,
    /// When its result may be acted on.
    due: Duration,
    failures: u32,
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, meet_request.in_set(Think::Listen));
}

fn meet_request(
    (rules, history): (Res<Rules>, Res<History>),
    mut examination: ResMut<Examination>,
    dialogs: Res<Dialogs>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut engine_worker: ResMut<Background>,
    mut work: Local<Work>,
    mut commands: Commands,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let now = time.elapsed();
    let random = || getrandom::u32().unwrap_or_default();
    let is_examining = history.screen() == Screen::Learn && examination.review.is_some();
    let asker = examination.review.as_ref().filter(|_| is_examining).unwrap_or(&rules);
    if let Some(request) =
        (rules.is_changed() || examination.is_changed() || work.request.is_none() && is_examining)
            .then(|| asker.engine_request())
            .filter(|request| *request != work.request)
    {
        engine_worker.cancel();
        let failures = if asker.is_stalled() { work.failures + 1 } else { 0 };
        let wait = RETRY_PAUSE * failures.min(5);
        if !wait.is_zero() {
            waker.wake_after(wait);
        }
        *work = Work { request, start: Some(now + wait), due: now, failures };
    }
    let Work { request: Some(request), start, due, .. } = &mut *work else { return };
    if let Some(earliest) = *start {
        // The dialog that tells of the failure would turn false if the engine now started.
        if now < earliest || asker.is_stalled() && dialogs.front().is_some() {
            return;
        }
        *start = None;
        if let EngineRequest::Turn(job) | EngineRequest::Advice(job) = request {
            engine_worker.ask(job.clone().reseeded(random()));
        }
        let pause = match request {
            EngineRequest::Turn(_) | EngineRequest::Pause => Some(REPLY_PAUSE),
            EngineRequest::LongPause => Some(LONG_PAUSE),
            EngineRequest::Arrangement(..) | EngineRequest::Advice(_) => None,
        };
        if let Some(pause) = pause {
            *due = now + pause;
            waker.wake_after(pause);
        }
    }
    if now < *due {
        return;
    }
    let reply = match request {
        EngineRequest::Arrangement(hans, formation) => {
            Reply::Arrangement(arrangement(*hans, *formation, random().into()))
        }
        EngineRequest::Pause | EngineRequest::LongPause => Reply::Paused,
        EngineRequest::Turn(_) | EngineRequest::Advice(_) => {
            let Poll::Ready(answer) = engine_worker.answer() else { return };
            Reply::Searched(answer)
        }
    };
    if !matches!(&reply, Reply::Searched(Some(answer)) if answer.is_partial) {
        work.request = None;
    }
    match examination.review.as_mut().filter(|_| is_examining) {
        Some(review) => drop(review.apply(Command::Reply(reply), default())),
        None => commands.trigger(Change::Apply(Command::Reply(reply))),
    }
    // The next request is met in the next frame.
    redraw.write(RequestRedraw);
}
