//! Gives the library its jobs, and tells the player what comes of them.

use bevy::prelude::*;

use super::dialog_queue::{Dialog, Dialogs};
use super::navigation::{Go, Screen};
use super::phase::Think;
use super::platform::{Quirks, SaveFile, Saves};
use super::saves::SavesChanged;
use janggi_library::Unreadable;
use janggi_records::{Format, Written};
use janggi_store::{
    Failure, Import, Library, LibraryJob, MAX_BACKUP_BYTES, MAX_FILE_BYTES, OpenedFile, Removal,
    Update,
};

#[derive(Resource, Deref)]
pub struct GameLibrary {
    #[deref]
    library: Library,
    imports: u32,
}

/// With the number that `GameLibrary::import` gave.
#[derive(Event)]
pub struct Imported(pub u32, pub Import);

#[derive(Event, Clone, Debug)]
pub enum LibraryAction {
    /// Offers all of My games, as one file of PGN.
    ExportAll,
    BackUp,
    Remove(Removal),
    /// Puts back what was removed last.
    Undo,
    Stop,
}

impl FromWorld for GameLibrary {
    fn from_world(world: &mut World) -> GameLibrary {
        GameLibrary { library: Library::new(world.resource::<Saves>().0.clone()), imports: 0 }
    }
}

impl GameLibrary {
    pub fn import(&mut self, files: Vec<OpenedFile>) -> u32 {
        self.imports += 1;
        self.ask(LibraryJob::Import(self.imports, files));
        self.imports
    }
}

pub fn plugin(app: &mut App) {
    let is_listing = in_state(Screen::MyGames).or_else(in_state(Screen::Collection));
    let when_changed = refresh.run_if(on_message::<SavesChanged>.and_then(is_listing));
    app.init_resource::<GameLibrary>()
        .add_observer(act)
        .add_systems(OnEnter(Screen::MyGames), refresh)
        .add_systems(OnEnter(Screen::Collection), refresh)
        .add_systems(PreUpdate, (hear.in_set(Think::React), when_changed.in_set(Think::Save)));
}

fn act(action: On<LibraryAction>, library: Res<GameLibrary>, mut commands: Commands) {
    match action.event() {
        LibraryAction::ExportAll => library.ask(LibraryJob::Export),
        LibraryAction::BackUp => library.ask(LibraryJob::BackUp),
        LibraryAction::Remove(removal) => {
            library.ask(LibraryJob::Remove(removal.clone()));
            if matches!(removal, Removal::File(..)) {
                commands.trigger(Go::Back);
            }
            commands.trigger(Go::To(Screen::MyGames));
        }
        LibraryAction::Undo => library.ask(LibraryJob::Undo),
        LibraryAction::Stop => library.stop(),
    }
}

fn refresh(library: Res<GameLibrary>) {
    library.ask(LibraryJob::Refresh);
}

fn explain(failure: Failure) -> &'static str {
    match failure {
        Failure::NotRemoved => "problem-library-unchanged",
        Failure::Unreadable => "problem-library-unavailable",
        Failure::Full => "problem-library-full",
        Failure::Interrupted => "problem-import-interrupted",
        Failure::BackupIncomplete => "problem-backup-incomplete",
        Failure::BadBackup(Unreadable::Damaged) => "problem-backup-damaged",
        Failure::BadBackup(Unreadable::Newer) => "problem-backup-newer",
    }
}

fn hear(
    library: Res<GameLibrary>,
    quirks: Res<Quirks>,
    mut dialogs: ResMut<Dialogs>,
    mut files: MessageWriter<SaveFile>,
    mut commands: Commands,
) {
    let mut offer = |file: SaveFile, limit: u64, dialogs: &mut Dialogs| {
        if file.bytes.len() as u64 > limit {
            dialogs.report("problem-export-large");
        }
        if quirks.is_web_view {
            dialogs.open(Dialog::CopyGames(String::from_utf8_lossy(&file.bytes).into_owned()));
        } else {
            files.write(file);
        }
    };
    for update in library.take_updates() {
        match update {
            Update::Imported(number, import) => commands.trigger(Imported(number, import)),
            Update::Exported(Written { bytes, .. }) if bytes.is_empty() => {
                dialogs.report("problem-nothing-to-export");
            }
            Update::Exported(Written { bytes, lost }) => {
                let file = SaveFile::new("janggi-games", Format::Pgn.extension(), bytes);
                offer(file, MAX_FILE_BYTES, &mut dialogs);
                if let Some(&first) = lost.first() {
                    dialogs.open(Dialog::Unwritable(first));
                }
            }
            Update::BackedUp(text) => {
                let file = SaveFile::new("janggi-backup", "txt", text.into());
                offer(file, MAX_BACKUP_BYTES, &mut dialogs);
                if !quirks.is_web_view {
                    dialogs.open(Dialog::BackedUp);
                }
            }
            Update::Restored(restored) => {
                dialogs.withdraw(|dialog| *dialog == Dialog::Import);
                dialogs.open(Dialog::Restored(restored));
            }
            Update::Failed(failure) => dialogs.report(explain(failure)),
        }
    }
}
