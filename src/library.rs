//! Joins the library to the store, and tells the player what comes of its jobs.

use bevy::prelude::*;

use super::dialog_queue::{Dialog, Dialogs};
use super::navigation::{Go, Screen};
use super::phase::Think;
use super::platform::{self, LibraryBackend, Quirks, SaveFile, Saves, StorageChanged, Waker};
use super::saved_games::{file_name, record_to_export};
use janggi_activity::{Activity, OwnGame};
use janggi_library::{
    Facet, Failure, Home, Import, Library, LibraryJob, MAX_FILE_BYTES, OpenedFile, SavedRecord,
    SavedRecords, Unreadable, Update,
};
use janggi_records::{Format, Written};
use janggi_store::{ImportMark, Store, StoredGame, study_name};

#[derive(Resource, Deref)]
pub struct GameLibrary {
    #[deref]
    library: Library,
    imports: u32,
    mark: Option<ImportMark>,
}

/// With the number that `GameLibrary::import` gave.
#[derive(Event)]
pub struct Imported(pub u32, pub Import);

/// Offers all of My games, as one file of PGN.
#[derive(Event, Clone, Debug)]
pub struct ExportAll;

#[derive(Event, Clone, Debug)]
pub struct StopLibrary;

/// With the file's id.
#[derive(Event, Clone, Debug)]
pub struct RemoveFile(pub u64);

/// With the game's id. It leaves every file that has it.
#[derive(Event, Clone, Debug)]
pub struct DeleteStudy(pub u64);

impl FromWorld for GameLibrary {
    fn from_world(world: &mut World) -> GameLibrary {
        let backend = world.resource::<LibraryBackend>().0.clone();
        let saved = OwnRecords(world.resource::<Saves>().0.clone());
        let waker = world.resource::<Waker>().clone();
        let library = Library::new(backend, saved, platform::unix_time, move || waker.wake());
        GameLibrary { library, imports: 0, mark: None }
    }
}

impl GameLibrary {
    pub fn import(&mut self, files: Vec<OpenedFile>, store: &Store) -> u32 {
        store.persist();
        self.mark.get_or_insert_with(|| store.begin_import(getrandom::u32().unwrap_or_default()));
        self.imports += 1;
        self.ask(LibraryJob::Import(self.imports, files));
        self.imports
    }
}

pub fn plugin(app: &mut App) {
    let is_listing = in_state(Screen::MyGames).or_else(in_state(Screen::Collection));
    app.init_resource::<GameLibrary>()
        .add_observer(|_: On<StopLibrary>, library: Res<GameLibrary>| library.stop())
        .add_observer(|_: On<ExportAll>, library: Res<GameLibrary>| library.ask(LibraryJob::Export))
        .add_observer(remove_file)
        .add_observer(delete_study)
        .add_systems(OnEnter(Screen::MyGames), (refresh, report_interruption))
        .add_systems(OnEnter(Screen::Collection), refresh)
        .add_systems(PreUpdate, hear.in_set(Think::React))
        .add_systems(
            PreUpdate,
            refresh.in_set(Think::Save).run_if(on_message::<StorageChanged>.and_then(is_listing)),
        );
}

fn remove_file(remove: On<RemoveFile>, library: Res<GameLibrary>, mut commands: Commands) {
    library.ask(LibraryJob::RemoveFile(remove.0));
    commands.trigger(Go::Back);
    commands.trigger(Go::To(Screen::MyGames));
}

fn delete_study(
    delete: On<DeleteStudy>,
    saves: Res<Saves>,
    library: Res<GameLibrary>,
    mut commands: Commands,
) {
    saves.delete_study(&Home::Study(delete.0));
    library.ask(LibraryJob::DeleteGame(delete.0));
    commands.trigger(Go::To(Screen::MyGames));
}

fn refresh(library: Res<GameLibrary>) {
    library.ask(LibraryJob::Refresh { with_own_games: false });
}

fn report_interruption(library: Res<GameLibrary>, saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    if library.mark.is_none() && saves.take_interrupted_import() {
        dialogs.report("problem-import-interrupted");
    }
}

fn hear(
    mut library: ResMut<GameLibrary>,
    saves: Res<Saves>,
    quirks: Res<Quirks>,
    mut dialogs: ResMut<Dialogs>,
    mut files: MessageWriter<SaveFile>,
    mut commands: Commands,
) {
    for update in library.take_updates() {
        match update {
            Update::Imported(number, import) => {
                if number == library.imports
                    && let Some(mark) = library.mark.take()
                {
                    saves.end_import(mark);
                }
                commands.trigger(Imported(number, import));
            }
            Update::Exported(Written { bytes, .. }) if bytes.is_empty() => {
                dialogs.report("problem-nothing-to-export");
            }
            Update::Exported(Written { bytes, lost }) => {
                if bytes.len() as u64 > MAX_FILE_BYTES {
                    dialogs.report("problem-export-large");
                }
                if let Some(&first) = lost.first() {
                    dialogs.open(Dialog::Unwritable(first));
                }
                if quirks.lacks_downloads {
                    dialogs.open(Dialog::CopyGames(String::from_utf8_lossy(&bytes).into_owned()));
                } else {
                    files.write(SaveFile { name: file_name("janggi-games", Format::Pgn), bytes });
                }
            }
            Update::Failed(failure) => dialogs.report(match failure {
                Failure::Unsaved => "problem-library-unsaved",
                Failure::Blocked => "problem-storage-blocked",
                Failure::NotRemoved => "problem-library-unchanged",
                Failure::Unavailable => "problem-library-unavailable",
                Failure::Damaged => "problem-library-damaged",
                Failure::RecordDamaged => "problem-game-unreadable",
                Failure::Full => "problem-library-full",
            }),
        }
    }
}

/// The store, as the library reads it.
struct OwnRecords(Store);

impl SavedRecords for OwnRecords {
    fn homes(&self) -> Vec<Home> {
        let games = self.0.game_names().into_iter().map(Home::OwnGame);
        games.chain(self.0.study_ids().into_iter().map(Home::Study)).collect()
    }

    fn revision(&self, home: &Home) -> u64 {
        let game = home.own_game().and_then(|name| self.0.revision(name));
        game.unwrap_or(0) ^ self.0.revision(&study_name(home)).unwrap_or(0)
    }

    fn read(&self, home: &Home) -> Result<Option<SavedRecord>, Unreadable> {
        // Damaged notes are set aside and reported, and their game is read the next time.
        let study = self.0.study(home)?;
        let Home::OwnGame(name) = home else {
            return Ok(study.map(|it| SavedRecord {
                record: it.record,
                saved: it.saved,
                facets: default(),
            }));
        };
        let Some(StoredGame { saved, state, .. }) = self.0.game(name)? else {
            return Ok(None);
        };
        let winner = state.table.game().outcome().map(|outcome| outcome.winner);
        let facet = match (winner, state.players.own_side()) {
            (None, _) => Some(Facet::Unfinished),
            (Some(Some(winner)), Some(own)) if winner == own => Some(Facet::PlayerWon),
            (Some(Some(_)), Some(_)) => Some(Facet::PlayerLost),
            (Some(_), _) => None,
        };
        let notes = study.map(|study| study.record);
        let review = Activity::review(OwnGame { state, file: None, saved: Some(saved), notes });
        let record = record_to_export(&review);
        Ok(Some(SavedRecord { record, saved, facets: facet.into_iter().collect() }))
    }
}
