//! A named set of studies, as it is stored. Two copies of one merge item by item, so neither
//! window loses what it has added.

use serde::{Deserialize, Serialize};

use super::{Unreadable, encoding};
use janggi_records::{Record, pack, unpack};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StudySet {
    pub id: u64,
    /// When it was last changed, in seconds since 1970.
    pub saved: u64,
    /// With how often it has been changed.
    name: (u32, String),
    /// In order. Those that were removed stay, or another copy would bring them back.
    items: Vec<SetItem>,
}

/// Of two copies of an item, the greater is the later.
#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct SetItem {
    /// Tells it from the set's other items.
    pub key: u64,
    changes: u32,
    rank: u32,
    /// The id that its study is stored under, once it is.
    pub game: u64,
    /// Its record as it was added. Empty once it is removed.
    packed: Vec<u8>,
}

impl SetItem {
    /// As it was added.
    pub fn record(&self) -> Record {
        // `StudySet::check` has passed it.
        unpack(&self.packed).unwrap_or_else(|_| Record::new(Default::default()))
    }
}

impl StudySet {
    pub fn new(id: u64) -> StudySet {
        StudySet { id, ..StudySet::default() }
    }

    pub fn name(&self) -> &String {
        &self.name.1
    }

    pub fn rename(&mut self, name: &str) {
        self.name = (self.name.0.saturating_add(1), name.to_owned());
    }

    pub fn items(&self) -> Vec<&SetItem> {
        self.items.iter().filter(|item| !item.packed.is_empty()).collect()
    }

    pub fn index_of(&self, key: u64) -> Option<usize> {
        self.items().iter().position(|item| item.key == key)
    }

    /// At the end.
    pub fn add(&mut self, key: u64, game: u64, record: &Record) {
        let rank = self.items.last().map_or(0, |last| last.rank.saturating_add(1));
        self.put(SetItem { key, changes: 0, rank, game, packed: pack(record) });
    }

    pub fn remove(&mut self, key: u64) {
        for item in self.items.iter_mut().filter(|item| item.key == key) {
            (item.changes, item.packed) = (item.changes.saturating_add(1), Vec::new());
        }
    }

    /// Exchanges the item that has this index with the one after it.
    pub fn swap_with_next(&mut self, index: usize) {
        let mut items: Vec<SetItem> = self.items().into_iter().cloned().collect();
        let Some(pair) = items.get_mut(index..index.saturating_add(2)) else { return };
        pair.reverse();
        // Two windows may have given two items one rank, so all are numbered afresh.
        for (rank, item) in (0..).zip(items).filter(|(rank, item)| *rank != item.rank) {
            self.put(SetItem { rank, changes: item.changes.saturating_add(1), ..item });
        }
    }

    /// Takes in all that the other copy has later.
    pub fn merge(&mut self, other: StudySet) {
        self.saved = self.saved.max(other.saved);
        self.name = other.name.max(std::mem::take(&mut self.name));
        other.items.into_iter().for_each(|item| self.put(item));
    }

    fn put(&mut self, item: SetItem) {
        self.items.retain(|old| old.key != item.key || *old > item);
        if self.items.iter().all(|old| old.key != item.key) {
            let at = self.items.partition_point(|old| (old.rank, old.key) < (item.rank, item.key));
            self.items.insert(at, item);
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        encoding::encode(self).0
    }

    /// It does not look into the records, which `check` does.
    pub fn decode(bytes: &[u8]) -> Result<StudySet, Unreadable> {
        encoding::decode(bytes)
    }

    pub fn check(bytes: &[u8]) -> Result<(), Unreadable> {
        let is_sound = StudySet::decode(bytes)?.items().iter().all(|it| unpack(&it.packed).is_ok());
        if is_sound { Ok(()) } else { Err(Unreadable::Damaged) }
    }
}
