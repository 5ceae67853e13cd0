//! What the library needs of the desktop or the browser.

use std::io;
use std::pin::Pin;

use super::Home;
use janggi_records::Record;

pub type Pending<T> = Pin<Box<dyn Future<Output = T>>>;

/// Named blobs, which other windows share, and somewhere to work. A browser that keeps nothing
/// fails with `Unsupported`.
pub trait Backend: Send + Sync {
    fn list(&self) -> Pending<io::Result<Vec<String>>>;
    fn read(&self, name: &str) -> Pending<io::Result<Vec<u8>>>;
    /// Whole or not at all.
    fn write(&self, name: &str, bytes: Vec<u8>) -> Pending<io::Result<()>>;
    fn remove(&self, name: &str) -> Pending<io::Result<()>>;
    /// Renames a blob to `NAME.unreadable-N`.
    fn set_aside(&self, name: &str) -> Pending<()>;
    /// Runs a task apart from the frames.
    fn spawn(&self, task: Box<dyn FnOnce() -> Pending<()> + Send>);
    /// Awaited every few milliseconds, for a task that shares the window's thread.
    fn pause(&self) -> Pending<()>;
}

/// This device's own games and its studies, which are stored one by one, outside the library.
pub trait SavedRecords: Send + Sync {
    /// The own games newest first, then the studies.
    fn homes(&self) -> Vec<Home>;
    /// It changes whenever the record does, and is much quicker to get.
    fn revision(&self, home: &Home) -> u64;
    /// `None` if it has been deleted.
    fn read(&self, home: &Home) -> Result<Option<SavedRecord>, Unreadable>;
}

pub struct SavedRecord {
    pub record: Record,
    /// In seconds since 1970.
    pub saved: u64,
    /// What the record does not say, such as that the player won.
    pub facets: super::Facets,
}

/// Something stored was damaged or too new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;
