//! Keeping the game or study on the board and its stored copy alike, whichever of them changes.

use std::collections::HashMap;
use std::task::Poll;

use bevy::prelude::*;

use super::dialog_queue::Dialogs;
use super::extra_fonts::ExtraFonts;
use super::navigation::History;
use super::phase::Think;
use super::platform::Saves;
use super::rules::{Change, Rules};
use super::saves::{self, Copied, SavesChanged};
use janggi_activity::{Activity, Command, Preferences, Study};
use janggi_store::StoredGame;

#[derive(Resource, Default)]
pub struct Autosave {
    /// What is on the board, as this window last read or saved it.
    stored: Option<StoredGame>,
    /// Of the study on the board, when it was last saved.
    revision: u64,
    /// Whether another window may have changed it since.
    may_be_behind: bool,
    /// The studies that were changed in this run, by their ids.
    edited: HashMap<u64, Study>,
}

impl Autosave {
    /// What was done to it earlier in this run can still be undone.
    pub fn review(&self, game: &StoredGame) -> Activity {
        self.edited.get(&game.id).into_iter().fold(game.review(), Activity::with_undo_of)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Autosave>()
        .add_observer(follow_change)
        .add_observer(follow_copy)
        .add_systems(PreUpdate, follow_store.in_set(Think::CatchUp).after(saves::hear));
}

/// Not once a frame, since the same frame may go on to put something else on the board.
fn follow_change(change: On<Change>, mut autosave: ResMut<Autosave>, mut commands: Commands) {
    match change.event() {
        Change::Apply(Command::SavedAs(_)) => return,
        Change::Apply(_) => {}
        Change::Replace(activity) => {
            autosave.stored = None;
            autosave.revision = activity.as_study().map_or(0, Study::revision);
            commands.run_system_cached(catch_up);
        }
    }
    commands.run_system_cached(save);
}

fn follow_copy(
    copied: On<Copied>,
    rules: Res<Rules>,
    mut autosave: ResMut<Autosave>,
    mut commands: Commands,
) {
    let Copied(from, to) = *copied;
    let is_in_room = rules.as_play().is_some_and(|play| play.room().is_some());
    if let Some(stored) = autosave.stored.as_mut().filter(|it| it.id == from && !is_in_room) {
        stored.id = to;
        commands.trigger(Change::Apply(Command::SavedAs(to)));
    }
}

/// A dialog is about the position and the text that it was opened with, so this waits for it.
fn follow_store(
    mut changes: MessageReader<SavesChanged>,
    dialogs: Res<Dialogs>,
    history: Res<History>,
    mut autosave: ResMut<Autosave>,
    mut commands: Commands,
) {
    autosave.may_be_behind |= changes.read().count() > 0;
    if dialogs.count() == 0
        && std::mem::take(&mut autosave.may_be_behind)
        && !history.shows_shared()
    {
        commands.run_system_cached(catch_up);
    }
}

/// Puts the stored copy on the board if it differs, unless a room decides what is there.
fn catch_up(
    rules: Res<Rules>,
    history: Res<History>,
    saves: Res<Saves>,
    mut autosave: ResMut<Autosave>,
    mut fonts: ResMut<ExtraFonts>,
    mut commands: Commands,
) {
    let Some(Poll::Ready(Ok(Some(stored)))) = rules.id().map(|id| saves.game(id)) else { return };
    if autosave.stored.as_ref().is_some_and(|known| known.is_same_version(&stored)) {
        return;
    }
    let newer = match (rules.game_state(), rules.as_study()) {
        (Some(state), _) if !stored.stands_at(&state) => stored.resume(),
        (_, Some(study)) if !history.shows_shared() => {
            let is_game_same =
                study.own().is_none_or(|own| stored.play.is_none() || stored.stands_at(&own.state));
            (!is_game_same || stored.record() != *study.record()).then(|| {
                let mut newer = autosave.review(&stored).with_original(study.original().cloned());
                newer.apply(Command::Study(study.resumption()), Preferences::default());
                fonts.want_for_record(&stored.record());
                newer.facing(rules.bottom())
            })
        }
        _ => None,
    };
    autosave.stored = Some(stored);
    if let Some(newer) = newer {
        commands.trigger(Change::Replace(Box::new(newer)));
    }
}

fn save(
    rules: Res<Rules>,
    saves: Res<Saves>,
    mut autosave: ResMut<Autosave>,
    mut commands: Commands,
) {
    let Autosave { stored, revision, edited, .. } = &mut *autosave;
    // A watcher keeps nothing.
    let state =
        rules.game_state().filter(|it| it.players.are_on_this_device() || rules.id().is_some());
    let study = rules.as_study().filter(|study| study.may_edit() && study.revision() != *revision);
    if state.is_none() && study.is_none() {
        return;
    }
    let stored = stored.get_or_insert_with(|| saves.new_game(rules.id()));
    // A seat that was restored from an old backup has yet to hear of the later moves.
    if let Some(state) =
        state.filter(|it| it.players.are_on_this_device() || !stored.is_ahead_of(it))
    {
        saves.save_play(stored, &state);
    }
    if let Some(study) = study {
        *revision = study.revision();
        saves.save_notes(stored, study.record());
        edited.insert(stored.id, study.clone());
    }
    if rules.id() != Some(stored.id) {
        commands.trigger(Change::Apply(Command::SavedAs(stored.id)));
    }
}
