//! Saving the game on the board at every change, and taking a saved one up again.

use std::collections::HashSet;

use bevy::prelude::*;

use super::dialog_queue::Dialogs;
use super::navigation::{Go, History, Screen};
use super::phase::Think;
use super::platform::{self, Saves, StorageChanged};
use super::rules::{Change, Rules};
use janggi_activity::{Activity, Command, OwnGame, Play};
use janggi_records::{Format, Record, tag};
use janggi_store::{Autosave, StoredGame};

/// Each with the stored game's name. The game is read afresh, since another window may have
/// played on or deleted it.
#[derive(Event, Clone, Debug)]
pub enum Saved {
    Continue(String),
    Review(String),
    Delete(String),
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Saving(Autosave);

/// What the player has been told about saving games and studies.
#[derive(Resource, Default)]
pub struct SaveReports {
    /// A failure is reported once, until such a save works again.
    failing: HashSet<&'static str>,
    has_asked_to_persist: bool,
}

impl SaveReports {
    /// `problem` is the id of the message for a failure.
    pub fn note(
        &mut self,
        has_worked: bool,
        problem: &'static str,
        saves: &Saves,
        dialogs: &mut Dialogs,
    ) {
        if has_worked {
            self.failing.remove(problem);
            if !std::mem::replace(&mut self.has_asked_to_persist, true) && !saves.persist() {
                dialogs.report("problem-storage-blocked");
            }
        } else if self.failing.insert(problem) {
            dialogs.report(problem);
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Saving>()
        .init_resource::<SaveReports>()
        .add_observer(use_saved_game)
        .add_systems(PreUpdate, save.in_set(Think::Save).run_if(resource_changed::<Rules>));
}

fn save(
    rules: Res<Rules>,
    saves: Res<Saves>,
    mut saving: ResMut<Saving>,
    mut reports: ResMut<SaveReports>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let Some(state) = rules.game_state() else { return saving.close() };
    let file = rules.as_play().and_then(Play::file);
    let unique = getrandom::u32().unwrap_or_default();
    let saved = saving.save(&saves, file, &state, unique);
    if !matches!(saved, Ok(false)) {
        reports.note(saved.is_ok(), "problem-game-unsaved", &saves, &mut dialogs);
    }
    if let Some(name) = saving.file().filter(|&name| Some(name) != file) {
        commands.trigger(Change::Apply(Command::SavedAs(name.to_owned())));
    }
}

fn use_saved_game(
    saved: On<Saved>,
    saves: Res<Saves>,
    history: Res<History>,
    mut dialogs: ResMut<Dialogs>,
    mut changes: MessageWriter<StorageChanged>,
    mut commands: Commands,
) {
    let load = |name: &str| -> Result<StoredGame, &'static str> {
        saves.game(name).map_err(|_| "problem-game-unreadable")?.ok_or("problem-game-deleted")
    };
    let next = match saved.event() {
        Saved::Continue(name) if !saves.can_claim(name) => Err("problem-open-elsewhere"),
        Saved::Continue(name) => load(name).map(|stored| {
            let game = Box::new(Activity::resume(stored.name, stored.state));
            // A review of the game as it was would soon be out of date.
            if history.screen() == Screen::Review { Go::Instead(game) } else { Go::Board(game) }
        }),
        Saved::Review(name) => load(name).map(|StoredGame { name, saved, state }| {
            Go::board(Activity::review(OwnGame {
                state,
                file: Some(name),
                saved: Some(saved),
                notes: None,
            }))
        }),
        Saved::Delete(name) if saves.is_open_elsewhere(name) => Err("problem-open-elsewhere"),
        Saved::Delete(name) => {
            saves.delete_game(name);
            Ok(Go::To(Screen::MyGames))
        }
    };
    match next {
        Ok(go) => commands.trigger(go),
        Err(problem) => {
            dialogs.report(problem);
            changes.write(StorageChanged);
        }
    }
}

/// For a file that is exported now.
pub fn file_name(stem: &str, format: Format) -> String {
    let stamp = platform::local_time(platform::unix_time()).replace(' ', "-").replace(':', "");
    format!("{stem}-{stamp}.{}", format.extension())
}

/// As a record's tag has it. `None` is today.
pub fn date_tag(time: Option<u64>) -> (String, String) {
    let moment = platform::local_time(time.unwrap_or_else(platform::unix_time));
    (tag::DATE.to_owned(), moment.chars().take(10).collect::<String>().replace('-', "."))
}

/// What is on the board, with the day that it was played unless it is someone else's record.
pub fn record_to_export(activity: &Activity) -> Record {
    let mut record = activity.record();
    let time = activity.as_study().map_or(Some(None), |study| study.own().map(|own| own.saved));
    let date = time.filter(|_| record.tag(tag::DATE).is_none()).map(date_tag);
    record.tags.splice(..0, date);
    record
}
