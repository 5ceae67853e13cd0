//! The slow work on My games: reading all of it, importing, removing, exporting and backing up.
//!
//! A `Library` takes `LibraryJob`s, which one worker does in order, apart from the frames. What the
//! worker has read is a `Catalog`, which never changes and is searched in memory.

mod export;
mod import;
mod removal;
mod restore;
mod sets;
mod worker;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Store;
pub use import::{Finding, Import, ImportedGame, OpenedFile};
use janggi_library::{Catalog, Unreadable};
pub use janggi_records::MAX_FILE_BYTES;
use janggi_records::Written;
pub use removal::Removal;
pub use restore::Restored;
use worker::Worker;

const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
/// It leaves room for a backup of a full library.
pub const MAX_BACKUP_BYTES: u64 = if IN_BROWSER { 256_000_000 } else { MAX_FILE_BYTES };
/// Of all opened files together.
const MAX_GAMES: usize = if IN_BROWSER { 100_000 } else { 1_000_000 };

pub enum LibraryJob {
    /// Catches up with what is stored, as every job does first.
    Refresh,
    /// With a number, which comes back with its `Import`.
    Import(u32, Vec<OpenedFile>),
    Remove(Removal),
    /// Puts back what was removed last.
    Undo,
    Export,
    BackUp,
    Restore(Vec<u8>),
}

pub enum Update {
    Imported(u32, Import),
    /// As PGN.
    Exported(Written),
    BackedUp(String),
    Restored(Restored),
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    NotRemoved,
    /// Games are too new, or cannot be unpacked. They were left as they are.
    Unreadable,
    Full,
    /// An earlier run ended in the middle of an import.
    Interrupted,
    /// The backup lacks something that could not be read.
    BackupIncomplete,
    /// Nothing was restored.
    BadBackup(Unreadable),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobKind {
    Import,
    Export,
    BackUp,
    Restore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobProgress {
    pub kind: JobKind,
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
    undoable: Option<Removal>,
}

/// Reads nothing until it is given a job.
#[derive(Clone)]
pub struct Library {
    state: Arc<Mutex<LibraryState>>,
    store: Store,
}

impl Library {
    pub fn new(store: Store) -> Library {
        let state = LibraryState { worker: Some(Worker::default()), ..LibraryState::default() };
        Library { state: Arc::new(Mutex::new(state)), store }
    }

    #[cfg(test)]
    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    fn state(&self) -> MutexGuard<'_, LibraryState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn ask(&self, job: LibraryJob) {
        let mut state = self.state();
        if !matches!((state.jobs.back(), &job), (Some(_), LibraryJob::Refresh)) {
            state.jobs.push_back(job);
        }
        let idle = state.worker.take();
        drop(state);
        if let Some(worker) = idle {
            let library = self.clone();
            self.store.storage.spawn(Box::new(|| Box::pin(library.work(worker))));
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
            self.run(job, &mut worker).await;
        }
        self.store.redraw();
    }

    async fn run(&self, job: LibraryJob, worker: &mut Worker) {
        let kind = match job {
            LibraryJob::Import(..) => Some(JobKind::Import),
            LibraryJob::Export => Some(JobKind::Export),
            LibraryJob::BackUp => Some(JobKind::BackUp),
            LibraryJob::Restore(_) => Some(JobKind::Restore),
            LibraryJob::Refresh | LibraryJob::Remove(_) | LibraryJob::Undo => None,
        };
        if let Some(kind) = kind {
            self.report(JobProgress { kind, games: 0, percent: 0 }).await;
        }
        worker.refresh(self).await;
        let update = match job {
            LibraryJob::Refresh => return,
            LibraryJob::Import(number, files) => {
                Some(Update::Imported(number, import::run(files, worker, self).await))
            }
            LibraryJob::Remove(removal) => removal::run(removal, worker, self).await,
            LibraryJob::Undo => removal::undo(worker, self),
            LibraryJob::Export => export::pgn(self).await,
            LibraryJob::BackUp => export::backup(worker, self).await,
            LibraryJob::Restore(bytes) => restore::run(bytes, self).await,
        };
        self.store.settled().await;
        self.state().undoable = worker.removed.last().map(|(removal, _)| removal.clone());
        worker.refresh(self).await;
        update.into_iter().for_each(|update| self.tell(update));
    }

    /// What `LibraryJob::Undo` would put back.
    pub fn undoable(&self) -> Option<Removal> {
        self.state().undoable.clone()
    }

    /// `None` until the first job has read it.
    pub fn catalog(&self) -> Option<Arc<Catalog>> {
        self.state().catalog.clone()
    }

    pub fn is_busy(&self) -> bool {
        self.state().worker.is_none()
    }

    /// Of the long job that is under way.
    pub fn progress(&self) -> Option<JobProgress> {
        self.state().progress
    }

    /// Ends the long job that is under way. An import keeps the games that it has read so far.
    pub fn stop(&self) {
        let mut state = self.state();
        state.should_stop = state.progress.is_some();
    }

    pub fn take_updates(&self) -> Vec<Update> {
        std::mem::take(&mut self.state().updates)
    }

    fn tell(&self, update: Update) {
        self.state().updates.push(update);
        self.store.redraw();
    }

    fn publish(&self, catalog: Arc<Catalog>) {
        let old = self.state().catalog.replace(catalog);
        // Freeing a large one takes too long to hold the lock for.
        drop(old);
        self.store.redraw();
    }

    /// Lets the window have its turn. Returns false if the job is to stop.
    async fn report(&self, progress: JobProgress) -> bool {
        let before = self.state().progress.replace(progress);
        if before.is_none_or(|before| before.percent != progress.percent) {
            self.store.redraw();
        }
        self.store.storage.pause().await;
        !self.state().should_stop
    }
}
