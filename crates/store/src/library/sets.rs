//! Keeping named sets. Each is one key of the root folder, so all of them are in memory.

use std::task::Poll;

use crate::Store;
use crate::formats::{SET_PREFIX, SET_SUFFIX};
use crate::store::random;
use janggi_library::{SetItem, StudySet, fingerprint};
use janggi_records::{Record, RecordSet};

fn key(id: u64) -> String {
    format!("{SET_PREFIX}{id:016x}{SET_SUFFIX}")
}

fn as_added(set: &StudySet) -> RecordSet {
    let records = set.items().into_iter().map(SetItem::record).collect();
    RecordSet { name: set.name().clone(), records }
}

impl Store {
    pub fn sets(&self) -> Vec<StudySet> {
        let read = |key: &String| StudySet::decode(&self.get(key)?).ok();
        self.keys(SET_PREFIX).iter().filter_map(read).collect()
    }

    /// One that is not stored until it is saved.
    pub fn new_set(&self, name: &str) -> StudySet {
        let mut set = StudySet::new(random());
        set.rename(name);
        set
    }

    pub fn save_set(&self, mut set: StudySet) {
        set.saved = self.now();
        self.persist();
        self.put(&key(set.id), set.encode().into());
    }

    /// `game` is the id that the record's study has, or would get. Returns false, and changes
    /// nothing, if the set would pass a limit.
    pub fn add_to_set(&self, mut set: StudySet, game: u64, record: &Record) -> bool {
        set.add(random(), game, record);
        as_added(&set).is_within_limits().then(|| self.save_set(set)).is_some()
    }

    /// Its studies stay.
    pub fn delete_set(&self, id: u64) {
        self.write([(key(id), None)]);
    }

    /// Keeps a set from a file or a link, unless it is here already. Returns its id.
    pub fn receive_set(&self, received: &RecordSet) -> u64 {
        let outline = |set: &RecordSet| -> Vec<_> {
            set.records.iter().map(|it| (fingerprint(it), it.opens_at.clone())).collect()
        };
        let is_same = |set: &StudySet| {
            *set.name() == received.name && outline(&as_added(set)) == outline(received)
        };
        self.sets().into_iter().find(is_same).map_or_else(
            || {
                let mut set = self.new_set(&received.name);
                received.records.iter().for_each(|it| set.add(random(), fingerprint(it), it));
                self.save_set(set.clone());
                set.id
            },
            |known| known.id,
        )
    }

    /// An item with what has been written in its study since it was added. While that is being
    /// read, ask again in the next frame.
    pub fn current_record(&self, item: &SetItem) -> Poll<Record> {
        self.game(item.game).map(|stored| {
            let added = item.record();
            let Ok(Some(stored)) = stored else { return added };
            let is_guess = added.guessed_from().is_some();
            let mut record = stored.record();
            record.opens_at = record.tree.moves(record.tree.nearest(&added.opens_at));
            if is_guess { record.into_guess() } else { record }
        })
    }

    /// The same for a whole set, as it is handed out.
    pub fn current_records(&self, set: &StudySet) -> Poll<RecordSet> {
        let (name, items) = (set.name().clone(), set.items());
        let mut records = Vec::new();
        for item in &items {
            if let Poll::Ready(record) = self.current_record(item) {
                records.push(record);
            }
        }
        if records.len() < items.len() {
            return Poll::Pending;
        }
        Poll::Ready(RecordSet { name, records })
    }
}
