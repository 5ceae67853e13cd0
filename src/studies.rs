//! Saving the study on the board at every change, and opening a game with what was saved of it.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::dialog_queue::{Dialog, Dialogs};
use super::extra_fonts::ExtraFonts;
use super::navigation::Go;
use super::platform::Saves;
use super::rules::{Change, Rules};
use super::saved_games::{SaveReports, Saved};
use janggi_activity::{Activity, Command, OwnGame, Study, StudyCommand};
use janggi_library::{Home, LibraryEntry, PositionQuery, fingerprint};
use janggi_records::{Problem, Record};
use janggi_rules::Position;
use janggi_store::{StudyAutosave, study_id, study_name};

/// Opens a game of a list.
#[derive(Event, Clone)]
pub struct OpenEntry {
    pub entry: Arc<LibraryEntry>,
    pub warnings: Vec<Problem>,
    /// Where in it to start, mirrored or not.
    pub position: Option<Position>,
}

#[derive(Resource, Default)]
struct Saving {
    autosave: StudyAutosave,
    /// Of the study on the board, when it was last saved.
    revision: u64,
}

#[derive(SystemParam)]
pub struct Studies<'w> {
    saves: Res<'w, Saves>,
    saving: ResMut<'w, Saving>,
    fonts: ResMut<'w, ExtraFonts>,
    dialogs: ResMut<'w, Dialogs>,
}

impl Studies<'_> {
    /// A record from outside. If it has been changed here, it opens with those changes.
    pub fn open(&mut self, record: Record) -> Activity {
        let id = self.saves.study_of(&record).unwrap_or_else(|| fingerprint(&record));
        self.open_as(&Home::Study(id), record)
    }

    fn open_as(&mut self, home: &Home, record: Record) -> Activity {
        self.warn(record.warnings.clone());
        let saved = self.saved(home).map(|it| Record { opens_at: record.opens_at.clone(), ..it });
        self.fonts.want_for_record(saved.as_ref().unwrap_or(&record));
        // A problem that has been studied would hide its notes if it were set again.
        let activity = saved.as_ref().map_or_else(|| Activity::open(&record), Activity::study);
        activity.kept_as(study_name(home))
    }

    /// What the next save in that home may replace.
    pub fn saved(&mut self, home: &Home) -> Option<Record> {
        let saved = self.saving.autosave.open(&self.saves, home);
        saved.inspect_err(|_| self.dialogs.report("problem-game-unreadable")).ok()?
    }

    /// Saves a study that is not on the board. Returns whether it is stored in that home.
    pub fn keep(&mut self, home: Home, record: &Record) -> bool {
        let unique = getrandom::u64().unwrap_or_default();
        let saved = self.saving.autosave.save(&self.saves, Some(home), record, unique);
        saved.result.is_ok() && !saved.is_copy
    }

    fn warn(&mut self, warnings: Vec<Problem>) {
        if !warnings.is_empty() {
            self.fonts.want_for(warnings.iter().map(|warning| &warning.quote));
            self.dialogs.open(Dialog::Warnings(warnings));
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Saving>().add_observer(open_entry).add_observer(follow_change);
}

fn open_entry(open: On<OpenEntry>, mut studies: Studies, mut commands: Commands) {
    let OpenEntry { entry, warnings, position } = open.event().clone();
    match (&entry.home, entry.record()) {
        (Home::OwnGame(name), _) => commands.trigger(Saved::Review(name.clone())),
        (home, Ok(record)) => {
            let record = Record { warnings, opens_at: Vec::new(), ..record };
            commands.trigger(Go::board(studies.open_as(home, record)));
        }
        (_, Err(_)) => return studies.dialogs.report("problem-library-unavailable"),
    }
    if let Some(position) = position {
        commands.run_system_cached_with(go_to_position, position);
    }
}

fn go_to_position(In(position): In<Position>, rules: Res<Rules>, mut commands: Commands) {
    let place =
        rules.as_study().and_then(|it| PositionQuery::new(&position).place_in(&it.record().tree));
    if let Some(place) = place {
        commands.trigger(Change::Apply(Command::Study(StudyCommand::GoTo(place))));
    }
}

/// Not once a frame, since the same frame may go on to put something else on the board.
fn follow_change(change: On<Change>, mut saving: ResMut<Saving>, mut commands: Commands) {
    match change.event() {
        Change::Apply(Command::SavedAs(_)) => {}
        Change::Apply(_) => commands.run_system_cached(save),
        Change::Replace(_) => {
            saving.revision = 0;
            commands.run_system_cached(save);
            commands.run_system_cached(add_notes);
        }
    }
}

fn home_of(study: &Study) -> Option<Home> {
    let own_game = || study.own()?.file.clone().map(Home::OwnGame);
    study.file().and_then(study_id).map(Home::Study).or_else(own_game)
}

/// However one of this device's games comes to be reviewed, its notes come with it.
fn add_notes(rules: Res<Rules>, mut studies: Studies, mut commands: Commands) {
    let Some(study) = rules.as_study().filter(|study| study.revision() == 0) else { return };
    if let (Some(own), Some(home @ Home::OwnGame(_))) = (study.own(), home_of(study))
        && let Some(notes) = studies.saved(&home)
    {
        studies.fonts.want_for_record(&notes);
        let noted = Activity::review(OwnGame { notes: Some(notes), ..own.clone() });
        if noted.as_study().is_some_and(|noted| noted.record() != study.record()) {
            commands.trigger(Change::Replace(Box::new(noted.facing(rules.bottom()))));
        }
    }
}

fn save(
    rules: Res<Rules>,
    mut studies: Studies,
    mut reports: ResMut<SaveReports>,
    mut commands: Commands,
) {
    let Studies { saves, saving, dialogs, .. } = &mut studies;
    // A watcher keeps nothing.
    let study = rules.as_study().filter(|study| study.may_edit());
    let Some(study) = study.filter(|it| it.revision() != saving.revision) else {
        return;
    };
    saving.revision = study.revision();
    let (home, unique) = (home_of(study), getrandom::u64().unwrap_or_default());
    let saved = saving.autosave.save(saves, home.clone(), study.record(), unique);
    reports.note(saved.result.is_ok(), "problem-study-unsaved", saves, dialogs);
    if saved.is_copy && saved.result.is_ok() {
        dialogs.report("problem-study-copied");
    }
    if home.as_ref() != Some(&saved.home) {
        commands.trigger(Change::Apply(Command::SavedAs(study_name(&saved.home))));
    }
}
