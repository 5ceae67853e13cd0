//! What a window knows of the storage, and what it has yet to write there.

use std::collections::{BTreeMap, BTreeSet};
use std::task::Waker;

use crate::backup::Entry;
use crate::formats::{self, Kind};
use crate::game::{self, DateOf, Merged};
use crate::storage::{Bytes, GAMES};

/// The most that one transaction takes.
const BATCH_KEYS: usize = 500;
const BATCH_BYTES: usize = 4 << 20;
/// How many failed writes are tried again at a time, each by itself.
const RETRIES: usize = 8;

/// What the player may have to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// What the store answers may have changed, by another's doing.
    Changed,
    /// This window's changes to a game went to a new id, since another window changed it too.
    Copied { from: u64, to: u64 },
    /// Something was damaged or too new, and is kept under another name.
    SetAside(Kind),
    /// Something could not be read this time, and was left as it is.
    Unavailable,
}

/// It could not be read this time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

pub type Value = Result<Option<Bytes>, Unavailable>;

pub struct Unsaved {
    /// `None` removes the key.
    pub value: Option<Bytes>,
    pub serial: u64,
    pub failures: u32,
    is_due: bool,
}

pub enum Job {
    Refresh,
    Load(Vec<String>),
    Write(Vec<Entry>),
    Clear(BTreeMap<String, Bytes>),
}

pub struct State {
    /// Names this window in the versions of games.
    pub writer: u32,
    /// Counts this window's writes.
    pub serial: u64,
    date: DateOf,
    /// The root folder, and the games that have been asked for.
    pub stored: BTreeMap<String, Value>,
    pub unsaved: BTreeMap<String, Unsaved>,
    /// Old texts whose content has been enqueued. They are removed once nothing is unsaved.
    pub leftovers: BTreeMap<String, Bytes>,
    pub wants_clearing: bool,
    pub wants_refresh: bool,
    pub wanted: BTreeSet<String>,
    /// For the library. `None` if any may have changed.
    pub changed_games: Option<BTreeSet<String>>,
    pub is_working: bool,
    pub is_opened: bool,
    /// Whether the root folder was listed at the last attempt.
    pub is_loaded: bool,
    pub is_blocked: bool,
    pub has_asked_to_persist: bool,
    /// The checksums of what could not be read, so that each is told once.
    pub told: BTreeSet<u32>,
    pub notices: Vec<Notice>,
    was_failing: bool,
    pub waiting: Vec<Waker>,
}

impl State {
    pub fn new(writer: u32, date: DateOf) -> State {
        let (stored, unsaved, leftovers, wanted, told, notices, waiting) = Default::default();
        State {
            writer,
            serial: 0,
            date,
            stored,
            unsaved,
            leftovers,
            wants_clearing: false,
            wants_refresh: false,
            wanted,
            changed_games: None,
            is_working: false,
            is_opened: false,
            is_loaded: false,
            is_blocked: false,
            has_asked_to_persist: false,
            told,
            notices,
            was_failing: false,
            waiting,
        }
    }

    /// What a key will hold once all is saved. `None` for a game that has not been read.
    pub fn view(&self, key: &str) -> Option<Value> {
        let stored = self.stored.get(key).cloned();
        let Some(Unsaved { value, .. }) = self.unsaved.get(key) else {
            return stored.or((!key.starts_with(GAMES)).then_some(Ok(None)));
        };
        if let (Some(Ok(Some(stored))), Some(value)) = (&stored, value)
            && let Ok(Merged::Value(merged)) = formats::merge(key, stored, value, self.date)
        {
            return Some(Ok(Some(merged)));
        }
        Some(Ok(value.clone()))
    }

    pub fn enqueue(&mut self, (key, mut value): Entry) {
        let earlier = self.unsaved.get(&key);
        if let Some((earlier, later)) = earlier.and_then(|it| it.value.as_ref()).zip(value.clone())
        {
            match formats::merge(&key, earlier, &later, self.date) {
                Ok(Merged::Value(merged)) => value = Some(merged),
                Ok(Merged::Apart(copy)) => return self.enqueue_copy(&key, copy, later),
                Err(_) => {}
            }
        }
        let failures = earlier.map_or(0, |earlier| earlier.failures);
        self.serial += 1;
        self.note_change(&key);
        self.unsaved.insert(key, Unsaved { value, serial: self.serial, failures, is_due: true });
    }

    pub fn enqueue_copy(&mut self, key: &str, copy: String, value: Bytes) {
        let is_own = game::header(&value).is_ok_and(|it| it.version.last_writer() == self.writer);
        if let Some((from, to)) = game::id_of(key).zip(game::id_of(&copy)).filter(|_| is_own) {
            self.stored.entry(copy.clone()).or_insert(Ok(None));
            self.tell(Notice::Copied { from, to });
        }
        self.enqueue((copy, Some(value)));
    }

    pub fn note_change(&mut self, key: &str) {
        if let Some(changed) = self.changed_games.as_mut().filter(|_| key.starts_with(GAMES)) {
            changed.insert(key.to_owned());
        }
    }

    pub fn tell(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// `subject` is the key or the bytes that it is about.
    pub fn tell_once(&mut self, notice: Notice, subject: &[u8]) {
        if self.told.insert(crc32fast::hash(subject)) {
            self.tell(notice);
        }
    }

    pub fn wait(&mut self, waker: &Waker) {
        self.waiting.retain(|other| !other.will_wake(waker));
        self.waiting.push(waker.clone());
    }

    pub fn is_failing(&self) -> bool {
        self.unsaved.values().any(|unsaved| unsaved.failures > 0)
    }

    /// Whether a frame is needed. A write that simply works needs none.
    pub fn has_news(&mut self) -> bool {
        let is_failing = self.is_failing();
        std::mem::replace(&mut self.was_failing, is_failing) != is_failing
            || !self.notices.is_empty()
    }

    pub fn retry(&mut self) {
        self.wants_refresh |= !self.is_loaded;
        let mut failed: Vec<_> = self.unsaved.values_mut().filter(|it| it.failures > 0).collect();
        failed.sort_by_key(|unsaved| unsaved.failures);
        failed.into_iter().take(RETRIES).for_each(|unsaved| unsaved.is_due = true);
    }

    pub fn note_failure(&mut self, batch: &[Entry]) {
        for (key, _) in batch {
            if let Some(unsaved) = self.unsaved.get_mut(key) {
                unsaved.failures += 1;
                // One key that cannot be written must not hold up the others.
                unsaved.is_due |= (2..=RETRIES).contains(&batch.len());
            }
        }
    }

    /// Forgets a write that has been made, unless a later one has taken its place.
    pub fn note_success(&mut self, (key, value): &Entry) {
        let Some(unsaved) = self.unsaved.get_mut(key) else { return };
        let had_failed = std::mem::take(&mut unsaved.failures) > 0;
        if unsaved.value == *value {
            self.unsaved.remove(key);
        }
        if had_failed {
            self.retry();
        }
    }

    pub fn next_job(&mut self) -> Option<Job> {
        let job = if std::mem::take(&mut self.wants_refresh) {
            Some(Job::Refresh)
        } else if !self.wanted.is_empty() {
            Some(Job::Load(std::mem::take(&mut self.wanted).into_iter().collect()))
        } else if self.unsaved.is_empty() && std::mem::take(&mut self.wants_clearing) {
            Some(Job::Clear(self.leftovers.clone()))
        } else {
            Some(self.next_batch()).filter(|batch| !batch.is_empty()).map(Job::Write)
        };
        self.is_working = job.is_some();
        job
    }

    /// New writes go together, and those that have failed one by one.
    fn next_batch(&mut self) -> Vec<Entry> {
        let has_new = self.unsaved.values().any(|it| it.is_due && it.failures == 0);
        let (mut batch, mut bytes) = (Vec::new(), 0);
        // From the end, so that a seat does not wait behind a thousand games.
        for (key, unsaved) in self.unsaved.iter_mut().rev() {
            if unsaved.is_due && has_new == (unsaved.failures == 0) {
                unsaved.is_due = false;
                bytes += unsaved.value.as_ref().map_or(0, |value| value.len());
                batch.push((key.clone(), unsaved.value.clone()));
                if !has_new || batch.len() == BATCH_KEYS || bytes >= BATCH_BYTES {
                    break;
                }
            }
        }
        batch
    }
}
