//! Everything in My games at one moment.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::volume::Volume;
use super::{Home, LibraryEntry, PositionQuery};
use janggi_openings::{Counts, Tally};
use janggi_records::Verdict;
use janggi_rules::Position;

/// An own game or a study.
#[derive(Clone)]
pub struct SavedEntry {
    pub entry: Arc<LibraryEntry>,
    /// In seconds since 1970.
    pub saved: u64,
    /// Of what it is now.
    pub(super) fingerprint: u64,
    pub(super) revision: u64,
}

#[derive(Clone)]
pub struct ImportedFile {
    pub id: u64,
    /// Empty for pasted text.
    pub name: String,
    /// In seconds since 1970.
    pub added: u64,
    /// False if its import was stopped or cut short.
    pub is_complete: bool,
    /// As they now stand, in the file's order. Other files may have some of them too.
    pub games: Vec<Arc<LibraryEntry>>,
}

#[derive(Default)]
pub struct Catalog {
    /// The newest first. `None` until a job has needed them.
    pub own_games: Option<Vec<SavedEntry>>,
    /// The last changed first.
    pub studies: Vec<SavedEntry>,
    /// The newest first.
    pub files: Vec<ImportedFile>,
    /// The files' games, each once, but for those that have become studies.
    pub games: Vec<Arc<LibraryEntry>>,
}

impl Catalog {
    pub(super) fn new<'a>(
        own_games: Option<Vec<SavedEntry>>,
        mut studies: Vec<SavedEntry>,
        volumes: impl Iterator<Item = &'a Volume>,
    ) -> Catalog {
        studies.sort_by_key(|study| Reverse(study.saved));
        let changed: HashMap<&Home, _> =
            studies.iter().map(|study| (&study.entry.home, &study.entry)).collect();
        let mut volumes: Vec<&Volume> = volumes.collect();
        volumes
            .sort_by_key(|it| (Reverse(it.origin.added), &it.origin.name, it.origin.id, it.part));
        let mut files: Vec<ImportedFile> = Vec::new();
        let mut games = Vec::new();
        // Two windows that import at once may each give the file its own name and time.
        let mut places = HashMap::new();
        let mut first_file_of =
            HashMap::with_capacity(volumes.iter().map(|it| it.entries.len()).sum());
        let mut shared = HashSet::new();
        for Volume { origin, is_last, entries, .. } in volumes {
            let place = *places.entry(origin.id).or_insert(files.len());
            if place == files.len() {
                let (id, name, added) = (origin.id, origin.name.clone(), origin.added);
                files.push(ImportedFile { id, name, added, is_complete: false, games: Vec::new() });
            }
            files[place].is_complete |= is_last;
            for entry in entries {
                let first_place = first_file_of.get(&entry.id()).copied();
                let study = changed.get(&entry.home).copied();
                match first_place {
                    None => {
                        first_file_of.insert(entry.id(), place);
                        games.extend(study.is_none().then(|| entry.clone()));
                    }
                    Some(first) if first == place || !shared.insert((place, entry.id())) => {
                        continue;
                    }
                    Some(_) => {}
                }
                files[place].games.push(study.unwrap_or(entry).clone());
            }
        }
        files.retain(|file| !file.games.is_empty());
        Catalog { own_games, studies, files, games }
    }

    pub(super) fn saved(&self) -> impl Iterator<Item = &SavedEntry> {
        self.own_games.iter().flatten().chain(&self.studies)
    }

    /// Every game once: the own ones, the studies, then those of files.
    pub fn all(&self) -> impl Iterator<Item = &Arc<LibraryEntry>> {
        self.saved().map(|saved| &saved.entry).chain(&self.games)
    }

    /// What the games' main lines played in a position or its mirror.
    pub fn tally(&self, position: &Position) -> Tally {
        let (target, mut tally) = (PositionQuery::new(position), Tally::new(position));
        for entry in self.all() {
            if let Some(mv) = entry.positions.next_move(&target) {
                tally.add(mv, Counts::of_one(entry.facets.result().and_then(Verdict::winner)));
            }
        }
        tally
    }
}
