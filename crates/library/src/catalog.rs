//! Everything in My games at one moment.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::{LibraryEntry, Origin, PositionQuery, Query, Volume};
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
    pub fingerprint: u64,
    /// False for a study.
    pub is_played: bool,
    /// As it is stored.
    pub bytes: Arc<[u8]>,
}

#[derive(Clone)]
pub struct ImportedFile {
    pub id: u64,
    /// Empty for pasted text.
    pub name: String,
    /// In seconds since 1970.
    pub added: u64,
    /// False if its import was stopped or cut short, or a volume is missing.
    pub is_complete: bool,
    /// As they now stand, in the file's order. Other files may have some of them too.
    pub games: Vec<Arc<LibraryEntry>>,
}

#[derive(Default)]
pub struct Catalog {
    /// The last changed first.
    pub saved: Vec<SavedEntry>,
    /// The newest first.
    pub files: Vec<ImportedFile>,
    /// The files' games, each once, but for those that have become studies.
    pub games: Vec<Arc<LibraryEntry>>,
    /// For each of `games`, the index of the first file that has it.
    first_files: Vec<usize>,
    /// By a game's id, the indices of the later files that have it. For a study, of all of them.
    other_files: HashMap<u64, Vec<usize>>,
    /// The files' games that have become studies, as they came.
    originals: HashMap<u64, Arc<LibraryEntry>>,
}

impl Catalog {
    pub fn new<'a>(
        mut saved: Vec<SavedEntry>,
        volumes: impl Iterator<Item = &'a Volume>,
    ) -> Catalog {
        saved.sort_by_key(|game| Reverse((game.saved, game.entry.id)));
        let changed: HashMap<u64, _> = saved.iter().map(|it| (it.entry.id, &it.entry)).collect();
        let mut volumes: Vec<&Volume> = volumes.collect();
        volumes
            .sort_by_key(|it| (Reverse(it.origin.added), &it.origin.name, it.origin.id, it.part));
        let mut catalog = Catalog::default();
        let mut first_file_of =
            HashMap::with_capacity(volumes.iter().map(|it| it.entries.len()).sum());
        for parts in by_file(volumes) {
            let (place, mut games) = (catalog.files.len(), Vec::new());
            for entry in parts.iter().flat_map(|volume| &volume.entries) {
                let study = changed.get(&entry.id).copied();
                match first_file_of.get(&entry.id) {
                    None if study.is_none() => {
                        first_file_of.insert(entry.id, place);
                        catalog.games.push(entry.clone());
                        catalog.first_files.push(place);
                    }
                    Some(&first) if first == place => continue,
                    _ => {
                        let files = catalog.other_files.entry(entry.id).or_default();
                        if files.contains(&place) {
                            continue;
                        }
                        files.push(place);
                        catalog.originals.extend(study.map(|_| (entry.id, entry.clone())));
                    }
                }
                games.push(study.unwrap_or(entry).clone());
            }
            let Origin { id, name, added } = parts[0].origin.clone();
            let is_complete = Volume::are_complete(&parts);
            let file = ImportedFile { id, name, added, is_complete, games };
            catalog.files.extend(Some(file).filter(|file| !file.games.is_empty()));
        }
        Catalog { saved, ..catalog }
    }

    /// Every game once: the own ones and the studies, then those of files.
    pub fn all(&self) -> impl Iterator<Item = &Arc<LibraryEntry>> {
        self.saved.iter().map(|saved| &saved.entry).chain(&self.games)
    }

    /// A file's game as it came, if it has been changed since.
    pub fn original(&self, id: u64) -> Option<&LibraryEntry> {
        self.originals.get(&id).map(Arc::as_ref)
    }

    /// How many of a file's games would stay without it, as studies or in other files.
    pub fn staying(&self, file: &ImportedFile) -> usize {
        file.games.iter().filter(|game| self.other_files.contains_key(&game.id)).count()
    }

    /// The indices of what a query finds in `saved`, in `files` and in `games`. A word that is in
    /// a file's name fits all of that file's games.
    pub fn search(&self, query: &Query) -> [Vec<usize>; 3] {
        let in_names: Vec<u128> = self.files.iter().map(|it| query.terms_in(&it.name)).collect();
        let is_any_named = in_names.iter().any(|&terms| terms != 0);
        let finds = |entry: &LibraryEntry, terms: u128| {
            let others = is_any_named.then(|| self.other_files.get(&entry.id)).flatten();
            let terms = others.into_iter().flatten().fold(terms, |all, &it| all | in_names[it]);
            query.finds_beside(entry, terms)
        };
        let is_game_found = |&it: &usize| finds(&self.games[it], in_names[self.first_files[it]]);
        [
            (0..self.saved.len()).filter(|&it| finds(&self.saved[it].entry, 0)).collect(),
            (0..self.files.len()).filter(|&it| query.is_met_by(in_names[it])).collect(),
            (0..self.games.len()).filter(is_game_found).collect(),
        ]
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

/// Two windows that import at once may each give the file its own name and time.
fn by_file(volumes: Vec<&Volume>) -> Vec<Vec<&Volume>> {
    let (mut files, mut places) = (Vec::<Vec<_>>::new(), HashMap::new());
    for volume in volumes {
        let place = *places.entry(volume.origin.id).or_insert(files.len());
        files.resize(files.len().max(place + 1), Vec::new());
        files[place].push(volume);
    }
    files
}
