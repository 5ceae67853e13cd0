//! What the store needs of the desktop or the browser.

use std::io;
use std::pin::Pin;
use std::sync::Arc;

pub type Bytes = Arc<[u8]>;
pub type Pending<T> = Pin<Box<dyn Future<Output = T>>>;

// A key is one of these folders, followed by a name.
pub const ROOT: &str = "";
pub const GAMES: &str = "games/";
pub const LIBRARY: &str = "library/";
/// The browser's local storage, which is only read and cleared.
pub const LOCAL: &str = "local/";

pub struct Write {
    pub key: String,
    /// What the key held when it was read.
    pub expected: Option<Bytes>,
    /// `None` removes it.
    pub value: Option<Bytes>,
}

/// Bytes by key, which all windows of the game share. Where nothing can be kept at all, calls fail
/// with `Unsupported`.
pub trait Storage: Send + Sync {
    fn keys(&self, folder: &'static str) -> Pending<io::Result<Vec<String>>>;
    /// One answer for each key.
    fn get(&self, keys: &[String]) -> Pending<Vec<io::Result<Option<Bytes>>>>;
    /// Makes the writes durably and in order. Gives false, and makes none, if a key does not hold
    /// what is expected.
    fn commit(&self, writes: Vec<Write>) -> Pending<io::Result<bool>>;

    /// `None` if another window has the lock and cannot be made to yield it.
    fn lock(&self, name: &str) -> Option<Box<dyn Lock>>;
    fn is_locked(&self, name: &str) -> bool;
    /// Asks the system not to erase anything.
    fn persist(&self) {}

    /// Runs a task that only waits for this storage. It is done on return, if the storage blocks.
    fn run(&self, task: Pending<()>);
    /// Runs a long task apart from the frames.
    fn spawn(&self, task: Box<dyn FnOnce() -> Pending<()> + Send>);
    /// Awaited every few milliseconds, by a task that may share the window's thread.
    fn pause(&self) -> Pending<()>;
}

/// It is given up when dropped.
pub trait Lock: Send + Sync {
    /// False once another window has taken it over.
    fn is_held(&self) -> bool;
    /// Whether the window that took it over has given it up.
    fn is_vacant(&self) -> bool;
}
