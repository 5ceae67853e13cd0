//! Doing the library's jobs. Only the worker reads and writes volumes.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::ErrorKind;
use std::sync::Arc;

use super::entry::SharedStarts;
use super::volume::{self, Volume, VolumeError};
use super::{
    Catalog, Failure, Home, JobProgress, Library, LibraryEntry, SavedEntry, SavedRecords, Update,
    fingerprint,
};
use janggi_records::{Format, Written};

/// Between two pauses.
pub const GAMES_AT_A_TIME: usize = 16;

pub struct Worker {
    saved: Box<dyn SavedRecords>,
    pub clock: fn() -> u64,
    pub starts: SharedStarts,
    /// By their stored names.
    stored: BTreeMap<String, Volume>,
    /// In the order in which they are to be written.
    pub unsaved: Vec<Volume>,
    own_games: Option<Vec<SavedEntry>>,
    studies: Vec<SavedEntry>,
    /// Whether the catalog is out of date.
    pub has_changed: bool,
    has_told_unavailable: bool,
}

impl Worker {
    pub fn new(saved: Box<dyn SavedRecords>, clock: fn() -> u64) -> Worker {
        Worker {
            saved,
            clock,
            starts: SharedStarts::default(),
            stored: BTreeMap::new(),
            unsaved: Vec::new(),
            own_games: None,
            studies: Vec::new(),
            has_changed: true,
            has_told_unavailable: false,
        }
    }

    pub fn volumes(&self) -> impl Iterator<Item = &Volume> {
        self.stored.values().chain(&self.unsaved)
    }

    /// Publishes a new one if anything has changed.
    pub fn catalog(&mut self, library: &Library) -> Arc<Catalog> {
        if std::mem::take(&mut self.has_changed) {
            let (own_games, studies) = (self.own_games.clone(), self.studies.clone());
            library.publish(Arc::new(Catalog::new(own_games, studies, self.volumes())));
        }
        library.catalog().unwrap_or_default()
    }

    /// It is tried again at every job, and told once.
    fn tell_unavailable(&mut self, library: &Library) {
        if !std::mem::replace(&mut self.has_told_unavailable, true) {
            library.tell(Update::Failed(Failure::Unavailable));
        }
    }

    pub async fn read_volumes(&mut self, library: &Library) {
        let mut names: HashSet<String> = match library.backend.list().await {
            Ok(names) => names.into_iter().filter(|it| it.ends_with(volume::EXTENSION)).collect(),
            Err(error) if error.kind() == ErrorKind::Unsupported => return,
            Err(_) => return self.tell_unavailable(library),
        };
        let count = self.stored.len();
        self.stored.retain(|name, _| names.remove(name));
        self.has_changed |= self.stored.len() < count;
        for name in names {
            let bytes = library.backend.read(&name).await;
            match bytes.map(|bytes| Volume::decode(&bytes, &mut self.starts)) {
                Ok(Ok(volume)) => {
                    self.stored.insert(name, volume);
                    self.has_changed = true;
                }
                Ok(Err(VolumeError::Damaged)) => {
                    library.backend.set_aside(&name).await;
                    library.tell(Update::Failed(Failure::Damaged));
                }
                // Another window has just removed it.
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Ok(Err(VolumeError::Newer)) | Err(_) => self.tell_unavailable(library),
            }
        }
    }

    /// Once the own games have been read, they are kept up to date.
    pub async fn read_saved(&mut self, with_own_games: bool, library: &Library) {
        self.has_changed |= with_own_games && self.own_games.is_none();
        let with_own_games = with_own_games || self.own_games.is_some();
        let known = self.own_games.take().into_iter().flatten().chain(self.studies.drain(..));
        let mut known: HashMap<Home, _> = known.map(|it| (it.entry.home.clone(), it)).collect();
        let mut own_games = Vec::new();
        for home in self.saved.homes() {
            let is_own = home.own_game().is_some();
            if is_own && !with_own_games {
                continue;
            }
            let revision = self.saved.revision(&home);
            let mut entry = known.remove(&home);
            if entry.as_ref().is_none_or(|entry| entry.revision != revision) {
                entry = self.read_one(home, revision, library);
                self.has_changed = true;
            }
            if is_own { &mut own_games } else { &mut self.studies }.extend(entry);
            library.backend.pause().await;
        }
        self.has_changed |= !known.is_empty();
        self.own_games = with_own_games.then_some(own_games);
    }

    fn read_one(&mut self, home: Home, revision: u64, library: &Library) -> Option<SavedEntry> {
        let read = self.saved.read(&home);
        let read =
            read.inspect_err(|_| library.tell(Update::Failed(Failure::RecordDamaged))).ok()??;
        let mut entry = LibraryEntry::new(home, &read.record, &mut self.starts);
        entry.facets = entry.facets | read.facets;
        let fingerprint = fingerprint(&read.record);
        Some(SavedEntry { entry: Arc::new(entry), saved: read.saved, fingerprint, revision })
    }

    /// In order, so that a file's last volume is never stored without the others.
    pub async fn write_unsaved(&mut self, library: &Library) -> Result<(), Failure> {
        while let Some((name, bytes)) = self.unsaved.first().map(Volume::encode) {
            library.backend.write(&name, bytes).await.map_err(|error| match error.kind() {
                ErrorKind::Unsupported => Failure::Blocked,
                _ => Failure::Unsaved,
            })?;
            self.stored.insert(name, self.unsaved.remove(0));
        }
        Ok(())
    }

    /// Each volume that has it is written again without it, before the old one is removed.
    pub async fn delete_game(&mut self, id: u64, library: &Library) {
        let is_other = |entry: &Arc<LibraryEntry>| entry.id() != Some(id);
        self.has_changed = true;
        self.unsaved.iter_mut().for_each(|volume| volume.entries.retain(is_other));
        let holders = self.stored.iter().filter(|(_, it)| !it.entries.iter().all(is_other));
        let holders: Vec<_> = holders.map(|(name, it)| (name.clone(), it.clone())).collect();
        for (old_name, mut volume) in holders {
            volume.entries.retain(is_other);
            let is_needed = !volume.entries.is_empty() || volume.is_last && volume.part > 0;
            if is_needed {
                let (name, bytes) = volume.encode();
                if library.backend.write(&name, bytes).await.is_err() {
                    return library.tell(Update::Failed(Failure::NotRemoved));
                }
                self.stored.insert(name, volume);
            }
            if !self.remove(&old_name, library).await {
                return;
            }
        }
    }

    /// From its end, so that what a crash leaves is known to be incomplete.
    pub async fn remove_file(&mut self, id: u64, library: &Library) {
        self.has_changed = true;
        self.unsaved.retain(|volume| volume.origin.id != id);
        let parts = self.stored.iter().rev().filter(|(_, volume)| volume.origin.id == id);
        for name in parts.map(|(name, _)| name.clone()).collect::<Vec<_>>() {
            if !self.remove(&name, library).await {
                return;
            }
        }
    }

    /// Returns whether it worked.
    async fn remove(&mut self, name: &str, library: &Library) -> bool {
        let is_removed = library.backend.remove(name).await.is_ok();
        if is_removed {
            self.stored.remove(name);
        } else {
            library.tell(Update::Failed(Failure::NotRemoved));
        }
        is_removed
    }
}

pub async fn export(catalog: &Catalog, library: &Library) {
    let total = catalog.all().count();
    let mut file = Written { bytes: Vec::new(), lost: Vec::new() };
    for (games, entry) in catalog.all().enumerate() {
        let progress = JobProgress { is_export: true, games, percent: (100 * games / total) as u8 };
        if games % GAMES_AT_A_TIME == 0 && !library.report(progress).await {
            return;
        }
        match entry.record().map(|record| Format::Pgn.write(&record)) {
            Ok(written) => {
                file.bytes.extend(written.bytes);
                if file.lost.is_empty() {
                    file.lost = written.lost;
                }
            }
            Err(_) => library.tell(Update::Failed(Failure::Unavailable)),
        }
    }
    library.tell(Update::Exported(file));
}
