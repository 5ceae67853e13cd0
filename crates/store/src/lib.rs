//! Every stored format, over a `Storage` of named texts. No Bevy. docs/architecture.md lists them.

mod autosave;
mod editor;
mod games;
mod importing;
#[cfg(any(test, feature = "testing"))]
pub mod memory;
mod progress;
mod rooms;
mod settings;
mod streak;
mod studies;
#[cfg(test)]
mod tests;
mod unfinished;

use std::io;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use autosave::Autosave;
pub use games::{StoredGame, game_began};
pub use importing::ImportMark;
pub use janggi_library::Unreadable;
pub use progress::Progress;
pub use rooms::{EntryError, StoredRoom};
pub use settings::{Language, Motion, Notation, PieceSet, Settings, TextSize};
pub use streak::Streak;
pub use studies::{StudyAutosave, study_id, study_name};

/// Small named texts, which other windows of the game share.
pub trait Storage: Send + Sync {
    fn read(&self, name: &str) -> io::Result<Option<String>>;
    /// Replaces the text whole or not at all.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn remove(&self, name: &str);
    /// The names of the JSON texts that start so.
    fn list(&self, prefix: &str) -> Vec<String>;
    /// Renames a text to `NAME.unreadable-N`, so that nothing overwrites it.
    fn set_aside(&self, name: &str);
    /// The right to write a text, or `None` if another window has it and cannot be made to yield.
    fn claim(&self, name: &str) -> Option<Box<dyn Claim>>;
    fn is_open_elsewhere(&self, name: &str) -> bool;
    /// Asks the system not to clear the texts away. Returns false if they will not outlast this
    /// run.
    fn persist(&self) -> bool;
}

/// The right to write one text, given up when dropped.
pub trait Claim: Send + Sync {
    /// False once another window has taken it over.
    fn is_held(&self) -> bool;
    /// Whether the window that took it over has given it up.
    fn is_vacant(&self) -> bool {
        false
    }
}

#[derive(Clone)]
pub struct Store {
    storage: Arc<dyn Storage>,
    /// Gives the seconds since 1970.
    clock: fn() -> u64,
}

impl Store {
    pub fn new(storage: impl Storage + 'static, clock: fn() -> u64) -> Store {
        Store { storage: Arc::new(storage), clock }
    }

    pub fn is_open_elsewhere(&self, name: &str) -> bool {
        self.storage.is_open_elsewhere(name)
    }

    /// See `Storage::persist`.
    pub fn persist(&self) -> bool {
        self.storage.persist()
    }

    /// `None` if there is no such text. `interpret` refuses a newer version or impossible content.
    fn peek<File: DeserializeOwned, T>(
        &self,
        name: &str,
        interpret: impl FnOnce(File) -> Option<T>,
    ) -> Result<Option<T>, Unreadable> {
        let Some(text) = self.storage.read(name).map_err(|_| Unreadable)? else { return Ok(None) };
        let file = serde_json::from_str(text.trim_start_matches('\u{feff}'));
        file.ok().and_then(interpret).map(Some).ok_or(Unreadable)
    }

    /// Like `peek`, and sets an unreadable text aside.
    fn load<File: DeserializeOwned, T>(
        &self,
        name: &str,
        interpret: impl FnOnce(File) -> Option<T>,
    ) -> Result<Option<T>, Unreadable> {
        self.peek(name, interpret).inspect_err(|_| self.storage.set_aside(name))
    }

    fn write(&self, name: &str, file: &impl Serialize) -> io::Result<()> {
        self.storage.write(name, &serde_json::to_string(file)?)
    }
}
