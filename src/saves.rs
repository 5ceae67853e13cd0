//! Joins the store to the frames: catching up with other windows, retrying, and telling the player.

use std::time::Duration;

use bevy::ecs::event::GlobalTrigger;
use bevy::prelude::*;

use super::action::UiAction;
use super::dialog_queue::Dialogs;
use super::phase::Think;
use super::platform::{Saves, StorageChanged, Waker};
use janggi_store::{Kind, Notice};

const BETWEEN_RETRIES: Duration = Duration::from_secs(3);

/// What the store answers may have changed, by another window's doing or by a restore.
#[derive(Message)]
pub struct SavesChanged;

/// This window's changes to a game go on under the second id.
#[derive(Event)]
pub struct Copied(pub u64, pub u64);

/// What the player asked for last, if it needs a game that is still being read.
#[derive(Resource, Default)]
pub struct WhenRead(Option<UiAction>);

impl WhenRead {
    /// Triggers the event again in the next frame.
    pub fn trigger<E: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone>(&mut self, event: E) {
        self.0 = Some(event.into());
    }

    pub fn is_waiting(&self) -> bool {
        self.0.is_some()
    }
}

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.world().resource::<Saves>().on_change(move || waker.wake());
    let refresh = |saves: Res<Saves>| saves.refresh();
    let systems = (refresh.run_if(on_message::<StorageChanged>), retry, hear, go_on);
    app.init_resource::<WhenRead>()
        .add_message::<SavesChanged>()
        .add_systems(PreUpdate, systems.chain().in_set(Think::CatchUp));
}

fn retry(
    saves: Res<Saves>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut due: Local<Option<Duration>>,
) {
    if due.take_if(|due| time.elapsed() >= *due).is_some() {
        saves.retry();
    }
    if due.is_none() && saves.wants_retry() {
        *due = Some(time.elapsed() + BETWEEN_RETRIES);
        waker.wake_after(BETWEEN_RETRIES);
    }
}

fn explain_damage(kind: Kind) -> Option<&'static str> {
    Some(match kind {
        Kind::Settings => "problem-settings-unreadable",
        Kind::Progress => "problem-progress-unreadable",
        Kind::Editor => "problem-set-up-unreadable",
        Kind::Room | Kind::Game(_) => "problem-game-unreadable",
        Kind::SharedStudy => "problem-review-unreadable",
        Kind::Volume => "problem-library-damaged",
        Kind::Set => "problem-set-unreadable",
        Kind::Recent | Kind::Bookkeeping => return None,
    })
}

pub fn hear(
    saves: Res<Saves>,
    mut dialogs: ResMut<Dialogs>,
    mut changes: MessageWriter<SavesChanged>,
    mut commands: Commands,
) {
    for notice in saves.take_notices() {
        match notice {
            Notice::Changed => _ = changes.write(SavesChanged),
            Notice::Copied { from, to } => {
                commands.trigger(Copied(from, to));
                dialogs.report("problem-game-copied");
            }
            Notice::SetAside(kind) => {
                explain_damage(kind).into_iter().for_each(|it| dialogs.report(it))
            }
            Notice::Unavailable => dialogs.report("problem-unavailable"),
        }
    }
}

fn go_on(mut when_read: ResMut<WhenRead>, mut commands: Commands) {
    if let Some(action) = when_read.0.take() {
        commands.queue(action);
    }
}
