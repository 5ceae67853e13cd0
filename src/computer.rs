//! Meets the activity's need: the engine's moves, hints and reviews, and an exercise's pause.

use std::task::Poll;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::dialog_queue::Dialogs;
use super::phase::Think;
use super::platform::{Background, Waker};
use super::rules::{Change, Rules};
use janggi_activity::{Command, Need, Reply};
use janggi_openings::repertoire::arrangement;

/// A reply waits this long, so that the player sees their own move land first.
const REPLY_PAUSE: Duration = Duration::from_millis(500);
/// Time to see each move of a line that is being shown.
const LONG_PAUSE: Duration = Duration::from_millis(1100);
/// After the engine has failed, the wait before the next try grows by this, up to five times.
const RETRY_PAUSE: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Work {
    need: Option<Need>,
    /// When it may be started, until it has been.
    start: Option<Duration>,
    /// When its result may be acted on.
    due: Duration,
    failures: u32,
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, meet_need.in_set(Think::Listen));
}

fn meet_need(
    rules: Res<Rules>,
    dialogs: Res<Dialogs>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut thinker: ResMut<Background>,
    mut work: Local<Work>,
    mut commands: Commands,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let now = time.elapsed();
    let random = || getrandom::u32().unwrap_or_default();
    if let Some(need) = rules.is_changed().then(|| rules.need()).filter(|need| *need != work.need) {
        thinker.cancel();
        let failures = if rules.is_stalled() { work.failures + 1 } else { 0 };
        let wait = RETRY_PAUSE * failures.min(5);
        if !wait.is_zero() {
            waker.wake_after(wait);
        }
        *work = Work { need, start: Some(now + wait), due: now, failures };
    }
    let Work { need: Some(need), start, due, .. } = &mut *work else { return };
    if let Some(earliest) = *start {
        // The dialog that tells of the failure would turn false if the engine now started.
        if now < earliest || rules.is_stalled() && dialogs.front().is_some() {
            return;
        }
        *start = None;
        if let Need::Turn(job) | Need::Advice(job) = need {
            thinker.ask(job.clone().reseeded(random()));
        }
        let pause = match need {
            Need::Turn(_) | Need::Pause => Some(REPLY_PAUSE),
            Need::LongPause => Some(LONG_PAUSE),
            Need::Arrangement(..) | Need::Advice(_) => None,
        };
        if let Some(pause) = pause {
            *due = now + pause;
            waker.wake_after(pause);
        }
    }
    if now < *due {
        return;
    }
    let reply = match need {
        Need::Arrangement(hans, formation) => {
            Reply::Arrangement(arrangement(*hans, *formation, random().into()))
        }
        Need::Pause | Need::LongPause => Reply::Paused,
        Need::Turn(_) | Need::Advice(_) => {
            let Poll::Ready(answer) = thinker.answer() else { return };
            Reply::Searched(answer)
        }
    };
    if !matches!(&reply, Reply::Searched(Some(answer)) if answer.is_partial) {
        work.need = None;
    }
    commands.trigger(Change::Apply(Command::Reply(reply)));
    // The next need is met in the next frame.
    redraw.write(RequestRedraw);
}
