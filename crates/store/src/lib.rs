//! Everything that Janggi keeps on a device. No Bevy. docs/storage.md explains it, and lists the
//! formats.
//!
//! A `Storage` holds bytes by key. A `Store` answers from memory, and merges each write into the
//! storage behind the caller's back, until it succeeds.

mod backup;
mod bookmark;
mod editor;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod formats;
mod game;
mod json;
mod library;
#[cfg(any(test, feature = "testing"))]
pub mod memory;
mod migration;
mod play;
mod progress;
mod recent;
mod room;
mod settings;
mod storage;
mod store;
#[cfg(test)]
mod tests;
mod version;

pub use backup::is_backup;
pub use bookmark::Bookmark;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use formats::Kind;
pub use game::{StoredGame, study_id, study_name};
pub use library::{
    Failure, Finding, Import, ImportedGame, JobKind, JobProgress, Library, LibraryJob,
    MAX_BACKUP_BYTES, MAX_FILE_BYTES, OpenedFile, Removal, Restored, Update,
};
pub use progress::Progress;
pub use recent::Streak;
pub use room::StoredRoom;
pub use settings::{Appearance, Language, Motion, Notation, PieceSet, Settings, TextSize};
pub use storage::{Bytes, Lock, Pending, Storage, Write};
pub use store::{Clock, EntryError, Notice, OpenSeat, Store, Unavailable};
