//! A study, or the notes on one of this device's games, one to a text. Unlike the library's
//! volumes, a text is written before the frame ends, so that a reload cannot lose an edit.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::{Store, Unreadable};
use janggi_library::{Home, fingerprint};
use janggi_records::Record;

const VERSION: u32 = 1;
const PREFIX: &str = "study-";

#[derive(Serialize, Deserialize)]
struct StudyFile {
    version: u32,
    saved: u64,
    /// Of the record as it is now, in hexadecimal.
    fingerprint: String,
    /// Packed, in base64.
    record: String,
}

pub struct StoredStudy {
    pub record: Record,
    /// In seconds since 1970.
    pub saved: u64,
}

impl StudyFile {
    fn into_study(self) -> Option<StoredStudy> {
        let packed = STANDARD.decode(self.record).ok().filter(|_| self.version == VERSION)?;
        Some(StoredStudy { record: janggi_records::unpack(&packed).ok()?, saved: self.saved })
    }
}

/// The name of the text that holds what was changed in a game.
pub fn study_name(home: &Home) -> String {
    match home {
        Home::OwnGame(game) => format!("notes-{game}"),
        Home::Study(id) => format!("{PREFIX}{id:016x}.json"),
    }
}

/// `None` for any other name than a study's.
pub fn study_id(name: &str) -> Option<u64> {
    u64::from_str_radix(name.strip_prefix(PREFIX)?.strip_suffix(".json")?, 16).ok()
}

fn hash(content: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    hasher.finish()
}

impl Store {
    pub fn study_ids(&self) -> Vec<u64> {
        self.storage.list(PREFIX).iter().filter_map(|name| study_id(name)).collect()
    }

    /// `None` if the game has never been changed. An unreadable study is set aside.
    pub fn study(&self, home: &Home) -> Result<Option<StoredStudy>, Unreadable> {
        self.load(&study_name(home), StudyFile::into_study)
    }

    /// The study that this record is, or that was made of it.
    pub fn study_of(&self, record: &Record) -> Option<u64> {
        let (ids, wanted) = (self.study_ids(), fingerprint(record));
        let is_now = |&id: &u64| {
            let name = study_name(&Home::Study(id));
            let stored =
                self.peek(&name, |it: StudyFile| u64::from_str_radix(&it.fingerprint, 16).ok());
            stored == Ok(Some(wanted))
        };
        ids.contains(&wanted).then_some(wanted).or_else(|| ids.into_iter().find(is_now))
    }

    /// Changes whenever a text does. `None` if there is none.
    pub fn revision(&self, name: &str) -> Option<u64> {
        self.storage.read(name).ok()?.map(hash)
    }

    pub fn delete_study(&self, home: &Home) {
        self.storage.remove(&study_name(home));
    }
}

/// Saves the study on the board, without ever overwriting another window's changes.
#[derive(Default)]
pub struct StudyAutosave {
    /// Each text's revision, as this window last read or wrote it.
    revisions: HashMap<Home, Option<u64>>,
    /// The last record that was written, by its hash.
    written: Option<(Home, u64)>,
}

pub struct StudySaved {
    pub home: Home,
    /// Whether it has left its home, because another window has changed or deleted that.
    pub is_copy: bool,
    pub result: io::Result<()>,
}

impl StudyAutosave {
    /// Reads what was saved earlier, which the next save may then replace.
    pub fn open(&mut self, store: &Store, home: &Home) -> Result<Option<Record>, Unreadable> {
        self.written = None;
        self.revisions.insert(home.clone(), store.revision(&study_name(home)));
        Ok(store.study(home)?.map(|study| study.record))
    }

    /// A study with no home goes to one that is the same as it, or else to the id `unique`.
    pub fn save(
        &mut self,
        store: &Store,
        home: Option<Home>,
        record: &Record,
        unique: u64,
    ) -> StudySaved {
        let packed = janggi_records::pack(record);
        let content = hash(&packed);
        if let Some(home) = home.clone().filter(|it| self.written == Some((it.clone(), content))) {
            return StudySaved { home, is_copy: false, result: Ok(()) };
        }
        let is_copy = home.as_ref().is_some_and(|home| self.has_lost(store, home));
        let home = home.filter(|_| !is_copy).unwrap_or_else(|| {
            let is_same = |&id: &u64| {
                matches!(store.study(&Home::Study(id)), Ok(Some(it)) if it.record == *record)
            };
            Home::Study(store.study_of(record).filter(is_same).unwrap_or(unique))
        });
        let file = StudyFile {
            version: VERSION,
            saved: (store.clock)(),
            fingerprint: format!("{:016x}", fingerprint(record)),
            record: STANDARD.encode(packed),
        };
        let name = study_name(&home);
        let result = store.write(&name, &file);
        // A browser holds on to a text that it could not store.
        self.revisions.insert(home.clone(), store.revision(&name));
        self.written = result.is_ok().then(|| (home.clone(), content));
        StudySaved { home, is_copy, result }
    }

    fn has_lost(&self, store: &Store, home: &Home) -> bool {
        let revision = store.revision(&study_name(home));
        let is_orphan = matches!(home, Home::OwnGame(game) if store.revision(game).is_none());
        is_orphan || revision.is_some() && self.revisions.get(home) != Some(&revision)
    }
}
