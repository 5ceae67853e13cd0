//! Autoplay's button and key, and the wait before a study goes on by itself.

use std::time::Duration;

use crate::platform::Waker;
use crate::screens::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, wait.in_set(Think::Listen));
}

/// This is no `EngineRequest`, so that the engine goes on with its lines and its review meanwhile.
/// A dialog is about the position that it was opened at, so the wait begins again after it.
fn wait(
    (rules, dialogs): (Res<Rules>, Res<Dialogs>),
    (time, waker): (Res<Time<Real>>, Res<Waker>),
    mut waiting: Local<Option<((Position, Duration), Duration)>>,
    mut commands: Commands,
) {
    let pause = rules.as_study().and_then(Study::pause).filter(|_| dialogs.count() == 0);
    let wanted = pause.map(|pause| (*rules.shown().position(), pause));
    if waiting.map(|(what, _)| what) != wanted {
        pause.into_iter().for_each(|pause| waker.wake_after(pause));
        *waiting = wanted.map(|what| (what, time.elapsed() + what.1));
    } else if waiting.take_if(|(_, due)| time.elapsed() >= *due).is_some() {
        commands.trigger(Change::Apply(Command::Study(StudyCommand::GoOn)));
        // The next wait begins in the next frame.
        waker.wake();
    }
}

pub fn bind_key(study: &Study, view: &mut View) {
    let toggle = StudyCommand::Autoplay(!study.is_autoplaying()).into_action();
    view.shortcuts.extend(study.can_autoplay().then_some((Key::Space, toggle)));
}

pub fn button(study: &Study, words: &Words) -> Button {
    let is_on = study.is_autoplaying();
    let button = words
        .button(if is_on { "stop-autoplay" } else { "autoplay" }, StudyCommand::Autoplay(!is_on));
    button.named("autoplay").enabled(study.can_autoplay()).arrows_step()
}
