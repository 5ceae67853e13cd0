//! The games of opened files, and the search of everything in My games. No Bevy. docs/library.md
//! gives the formats.
//!
//! A `Library` takes `LibraryJob`s, which one worker does in order, apart from the frames. What the
//! worker has read is a `Catalog`, which never changes and is searched in memory.

mod backend;
mod catalog;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
mod entry;
mod facets;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod import;
mod jobs;
#[cfg(any(test, feature = "testing"))]
pub mod memory;
mod positions;
mod search;
#[cfg(test)]
mod tests;
mod volume;
mod worker;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use backend::{Backend, Pending, SavedRecord, SavedRecords, Unreadable};
pub use catalog::{Catalog, ImportedFile, SavedEntry};
pub use entry::{Home, LibraryEntry, fingerprint};
pub use facets::{Facet, Facets};
#[cfg(not(target_arch = "wasm32"))]
pub use folder::LibraryFolder;
pub use import::{Finding, Import, ImportedGame, OpenedFile};
pub use positions::PositionQuery;
pub use search::{Query, Vocabulary};
use worker::Worker;

use janggi_records::Written;

const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
/// Larger files are refused unread. The desktop's limit leaves room for its own Export all.
pub const MAX_FILE_BYTES: u64 = if IN_BROWSER { janggi_records::MAX_BYTES } else { 1_000_000_000 };
/// Of all opened files together.
pub const MAX_GAMES: usize = if IN_BROWSER { 100_000 } else { 1_000_000 };

pub enum LibraryJob {
    /// Catches up with what is stored. This device's own games are slow to read, so they are read
    /// only when they are asked for.
    Refresh {
        with_own_games: bool,
    },
    /// With a number, which comes back with its `Import`.
    Import(u32, Vec<OpenedFile>),
    /// By the game's id.
    DeleteGame(u64),
    RemoveFile(u64),
    Export,
}

pub enum Update {
    Imported(u32, Import),
    /// As PGN.
    Exported(Written),
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Games are listed, but last only for this run.
    Unsaved,
    /// The same, because the browser keeps nothing.
    Blocked,
    NotRemoved,
    /// Something could not be read this time, or is too new. It was left as it is.
    Unavailable,
    /// A volume was set aside.
    Damaged,
    /// An own game or a study was set aside.
    RecordDamaged,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobProgress {
    pub is_export: bool,
    pub games: usize,
    pub percent: u8,
}

#[derive(Default)]
struct LibraryState {
    jobs: VecDeque<LibraryJob>,
    /// Absent while it works.
    worker: Option<Worker>,
    catalog: Option<Arc<Catalog>>,
    progress: Option<JobProgress>,
    should_stop: bool,
    updates: Vec<Update>,
}

/// Reads nothing until it is given a job.
#[derive(Clone)]
pub struct Library {
    state: Arc<Mutex<LibraryState>>,
    backend: Arc<dyn Backend>,
    /// Called when there is something new to show.
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Library {
    /// `clock` gives the seconds since 1970.
    pub fn new(
        backend: Arc<dyn Backend>,
        saved: impl SavedRecords + 'static,
        clock: fn() -> u64,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Library {
        let state = LibraryState {
            worker: Some(Worker::new(Box::new(saved), clock)),
            ..LibraryState::default()
        };
        Library { state: Arc::new(Mutex::new(state)), backend, wake: Arc::new(wake) }
    }

    fn state(&self) -> MutexGuard<'_, LibraryState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn ask(&self, job: LibraryJob) {
        let mut state = self.state();
        match (state.jobs.back_mut(), job) {
            (
                Some(LibraryJob::Refresh { with_own_games: waiting }),
                LibraryJob::Refresh { with_own_games },
            ) => {
                *waiting |= with_own_games;
            }
            (_, job) => state.jobs.push_back(job),
        }
        let idle = state.worker.take();
        drop(state);
        if let Some(worker) = idle {
            let library = self.clone();
            self.backend.spawn(Box::new(|| Box::pin(library.work(worker))));
        }
    }

    async fn work(self, mut worker: Worker) {
        loop {
            let job = {
                let mut state = self.state();
                (state.progress, state.should_stop) = (None, false);
                let Some(job) = state.jobs.pop_front() else {
                    state.worker = Some(worker);
                    break;
                };
                job
            };
            jobs::run(job, &mut worker, &self).await;
        }
        (self.wake)();
    }

    /// `None` until the first job has read it.
    pub fn catalog(&self) -> Option<Arc<Catalog>> {
        self.state().catalog.clone()
    }

    pub fn is_busy(&self) -> bool {
        self.state().worker.is_none()
    }

    /// Of the import or export under way.
    pub fn progress(&self) -> Option<JobProgress> {
        self.state().progress
    }

    /// Ends the import or export under way. The games that were read so far are kept.
    pub fn stop(&self) {
        let mut state = self.state();
        state.should_stop = state.progress.is_some();
    }

    pub fn take_updates(&self) -> Vec<Update> {
        std::mem::take(&mut self.state().updates)
    }

    fn tell(&self, update: Update) {
        self.state().updates.push(update);
        (self.wake)();
    }

    fn publish(&self, catalog: Arc<Catalog>) {
        let old = self.state().catalog.replace(catalog);
        // Freeing a large one takes too long to hold the lock for.
        drop(old);
        (self.wake)();
    }

    /// Lets the window have its turn. Returns false if the job is to stop.
    async fn report(&self, progress: JobProgress) -> bool {
        let before = self.state().progress.replace(progress);
        if before.is_none_or(|before| before.percent != progress.percent) {
            (self.wake)();
        }
        self.backend.pause().await;
        !self.state().should_stop
    }
}
