//! Reading opened files into volumes.
//!
//! Each file keeps all of its games, also those that another has, so that removing one takes
//! nothing from the other. But a file that brings nothing new is not kept, and neither is a game
//! that is one of this device's own, or one of its studies.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::worker::{GAMES_AT_A_TIME, Worker};
use super::{Failure, JobKind, JobProgress, Library, MAX_GAMES, Update};
use crate::formats::IMPORTING;
use crate::store::random;
use janggi_library::{LibraryEntry, Origin, Volume, fingerprint};
use janggi_records::{Problem, Reader, Record, composed};

const VOLUME_GAMES: usize = 1000;
/// Of packed games, for files that are mostly notes.
const VOLUME_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub struct OpenedFile {
    /// Empty for pasted text.
    pub name: String,
    /// Or the id of the message that says why it could not be read.
    pub bytes: Result<Vec<u8>, &'static str>,
}

/// What became of one game, or of a file that gave none.
#[derive(Clone)]
pub enum Finding {
    /// As it stands in My games, with what its reader was unsure of.
    Game(Arc<LibraryEntry>, Vec<Problem>),
    Broken(Problem),
    /// With the id of the message that says why.
    NoGames(&'static str),
}

impl Finding {
    pub fn has_problem(&self) -> bool {
        !matches!(self, Finding::Game(_, warnings) if warnings.is_empty())
    }
}

#[derive(Clone)]
pub struct ImportedGame {
    pub file: Arc<str>,
    /// Its place in the file, from 1.
    pub number: usize,
    pub finding: Finding,
}

#[derive(Default)]
pub struct Import {
    pub games: Vec<ImportedGame>,
    /// How many of them were not in My games before.
    pub added: usize,
    pub was_stopped: bool,
    /// The file's id, if only one was opened.
    pub file: Option<u64>,
}

struct Importer<'a> {
    worker: &'a mut Worker,
    library: &'a Library,
    import: Import,
    /// The own games and the studies, by what they are now.
    saved: HashMap<u64, Arc<LibraryEntry>>,
    /// The other games, by their ids.
    known: HashMap<u64, Arc<LibraryEntry>>,
    /// How many more games the library can take.
    room: usize,
    /// Of all the files' bytes.
    done: usize,
    total: usize,
}

/// One file's games on their way to the storage.
struct Batch {
    origin: Origin,
    /// Those that are stored.
    parts: HashSet<u32>,
    /// Those that the file has given, now or at an earlier import.
    ids: HashSet<u64>,
    waiting: Vec<Arc<LibraryEntry>>,
    bytes: usize,
    is_kept: bool,
    was_complete: bool,
}

pub(super) async fn run(files: Vec<OpenedFile>, worker: &mut Worker, library: &Library) -> Import {
    let (store, mark) = (&library.store, format!("{IMPORTING}{:08x}.json", random() as u32));
    let _lock = store.storage.lock(&mark);
    store.persist();
    store.put(&mark, br#"{"version":1}"#[..].into());
    let catalog = library.catalog().unwrap_or_default();
    let saved = catalog.saved.iter().map(|it| (it.fingerprint, it.entry.clone())).collect();
    let known = catalog.all().map(|it| (it.id, it.clone())).collect();
    let room = MAX_GAMES.saturating_sub(catalog.games.len());
    let total = files.iter().flat_map(|file| &file.bytes).map(Vec::len).sum();
    let import = Import::default();
    let mut importer = Importer { worker, library, import, saved, known, room, done: 0, total };
    let is_alone = files.len() == 1;
    for OpenedFile { name, bytes } in files {
        // macOS takes the hangul of a file's name apart.
        let name = composed(&name).unwrap_or(name);
        let (name, before) = (Arc::from(name), importer.import.games.len());
        let problem = bytes.as_ref().err().copied();
        if let Ok(bytes) = bytes {
            importer.read(&name, bytes).await;
        }
        if importer.import.was_stopped {
            break;
        } else if importer.import.games.len() == before {
            let finding = Finding::NoGames(problem.unwrap_or("problem-no-game"));
            importer.import.games.push(ImportedGame { file: name, number: 0, finding });
        }
    }
    store.settled().await;
    store.write([(mark, None)]);
    store.settled().await;
    Import { file: importer.import.file.filter(|_| is_alone), ..importer.import }
}

impl Importer<'_> {
    async fn read(&mut self, name: &Arc<str>, bytes: Vec<u8>) {
        let length = bytes.len();
        let mut batch = self.batch(name, &bytes).await;
        let mut reader = Reader::new(bytes);
        for number in 1.. {
            if number % GAMES_AT_A_TIME == 1 {
                let done = self.done as f32 + reader.progress() * length as f32;
                let percent = (100.0 * done / self.total.max(1) as f32) as u8;
                let progress =
                    JobProgress { kind: JobKind::Import, games: self.import.games.len(), percent };
                self.import.was_stopped = !self.library.report(progress).await;
            }
            let Some(game) = reader.next() else {
                self.import.was_stopped &= self.done + length < self.total;
                self.close(&mut batch, true).await;
                break;
            };
            // A file of nothing but broken games must not take all the memory either.
            let is_full = self.room == 0 || self.import.games.len() >= 2 * MAX_GAMES;
            if is_full || self.import.was_stopped {
                if is_full {
                    self.library.tell(Update::Failed(Failure::Full));
                }
                self.import.was_stopped = true;
                self.close(&mut batch, false).await;
                break;
            }
            let finding = game.map_or_else(Finding::Broken, |record| self.add(record, &mut batch));
            self.import.games.push(ImportedGame { file: name.clone(), number, finding });
            if batch.waiting.len() >= VOLUME_GAMES || batch.bytes >= VOLUME_BYTES {
                self.close(&mut batch, false).await;
            }
        }
        self.done += length;
    }

    /// Goes on from an earlier import of the same bytes.
    async fn batch(&mut self, name: &str, bytes: &[u8]) -> Batch {
        let mut sum = crc32fast::Hasher::new();
        for piece in bytes.chunks(1 << 20) {
            sum.update(piece);
            self.library.store.storage.pause().await;
        }
        let id = (bytes.len() as u64) << 32 | u64::from(sum.finalize());
        self.import.file = Some(id);
        let earlier: Vec<_> =
            self.worker.volumes.values().filter(|it| it.origin.id == id).collect();
        let fresh = || Origin { id, name: name.to_owned(), added: self.library.store.now() };
        Batch {
            origin: earlier.first().map_or_else(fresh, |volume| volume.origin.clone()),
            parts: earlier.iter().map(|volume| volume.part).collect(),
            ids: earlier.iter().flat_map(|it| &it.entries).map(|it| it.id).collect(),
            waiting: Vec::new(),
            bytes: 0,
            is_kept: !earlier.is_empty(),
            was_complete: Volume::are_complete(&earlier),
        }
    }

    fn add(&mut self, record: Record, batch: &mut Batch) -> Finding {
        let id = fingerprint(&record);
        if let Some(saved) = self.saved.get(&id) {
            return Finding::Game(saved.clone(), record.warnings);
        }
        let mut original = None;
        if batch.ids.insert(id) {
            let entry = Arc::new(LibraryEntry::new(id, &record, &mut self.worker.starts));
            batch.bytes += entry.size();
            batch.waiting.push(entry.clone());
            original = Some(entry);
        }
        let entry = self.known.entry(id).or_insert_with(|| {
            (self.import.added, self.room) = (self.import.added + 1, self.room - 1);
            batch.is_kept = true;
            original.expect("the games that a file has given are known")
        });
        Finding::Game(entry.clone(), record.warnings)
    }

    /// Makes volumes of the games that are waiting, unless the file has brought nothing new so far.
    async fn close(&mut self, batch: &mut Batch, is_last: bool) {
        let is_needed = !batch.waiting.is_empty() || is_last && !batch.was_complete;
        if !batch.is_kept || !is_needed {
            return;
        }
        batch.bytes = 0;
        loop {
            let entries = batch.waiting.drain(..batch.waiting.len().min(VOLUME_GAMES)).collect();
            // It fills the place of one that was lost.
            let part = (0..).find(|&part| batch.parts.insert(part)).unwrap_or_default();
            let is_last = is_last && batch.waiting.is_empty();
            let volume = Volume { origin: batch.origin.clone(), part, is_last, entries };
            self.library.store.write([self.worker.add_volume(volume)]);
            if batch.waiting.is_empty() {
                break;
            }
        }
        self.library.store.settled().await;
    }
}
