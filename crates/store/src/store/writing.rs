//! Merging writes into the storage.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use super::{Notice, Store};
use crate::backup::{self, Entry};
use crate::formats::{self, Kind};
use crate::game::{self, Merged};
use crate::json;
use crate::migration::{self, JOURNAL};
use crate::recent::{self, Recent};
use crate::storage::{Bytes, LOCAL, Write};

/// How often to start over because another window wrote in between.
const ATTEMPTS: usize = 8;
/// Local storage holds about five times this.
const JOURNAL_BYTES: usize = 1 << 20;

/// What a batch has come to, for each of its entries, and the index after it.
struct Outcome(Vec<(Option<Bytes>, Option<String>)>, Option<Recent>);

impl Store {
    pub(super) async fn write_batch(&self, batch: Vec<Entry>) {
        let result = self.commit(&batch).await;
        let mut state = self.state();
        state.is_blocked = result.as_ref().is_err_and(|it| it.kind() == ErrorKind::Unsupported);
        let Ok(Outcome(results, recent)) = result else { return state.note_failure(&batch) };
        let recent_keys: Vec<String> = recent.iter().flat_map(Recent::ids).map(game::key).collect();
        for (entry, (held, copy)) in batch.into_iter().zip(results) {
            let is_kept = !entry.0.contains('/') || state.stored.contains_key(&entry.0);
            let shown = is_kept.then(|| state.view(&entry.0));
            state.note_success(&entry);
            let (key, value) = entry;
            state.note_change(&key);
            if is_kept || recent_keys.contains(&key) {
                state.stored.insert(key.clone(), Ok(held));
            }
            if shown.is_some_and(|shown| shown != state.view(&key)) {
                state.tell(Notice::Changed);
            }
            if let Some((copy, value)) = copy.zip(value) {
                state.enqueue_copy(&key, copy, value);
            }
        }
        if let Some(recent) = recent {
            state.stored.insert(recent::KEY.to_owned(), Ok(Some(json::encode(&recent))));
        }
    }

    async fn commit(&self, batch: &[Entry]) -> io::Result<Outcome> {
        for _ in 0..ATTEMPTS {
            let Some((writes, outcome)) = self.merge(batch).await? else { continue };
            if writes.is_empty() || self.storage.commit(writes).await? {
                return Ok(outcome);
            }
        }
        Err(ErrorKind::ResourceBusy.into())
    }

    /// `None` if something unreadable had to be set aside first.
    async fn merge(&self, batch: &[Entry]) -> io::Result<Option<(Vec<Write>, Outcome)>> {
        let mut keys: Vec<String> = batch.iter().map(|(key, _)| key.clone()).collect();
        keys.push(recent::KEY.to_owned());
        let mut found = self.storage.get(&keys).await;
        let index = found.pop().unwrap_or(Ok(None));
        // If the index could not be stored when it was made, it is now.
        let known = index.as_ref().ok().and_then(|it| it.clone().or_else(|| self.get(recent::KEY)));
        let before = known.and_then(|bytes| Recent::decode(&bytes).ok());
        let (mut recent, mut writes, mut results) = (before.clone(), Vec::new(), Vec::new());
        for ((key, value), stored) in batch.iter().zip(found) {
            let (stored, mut held, mut copy) = (stored?, value.clone(), None);
            if let Some((stored, value)) = stored.as_ref().zip(value.as_ref()) {
                match formats::merge(key, stored, value, self.clock.date) {
                    Ok(Merged::Value(merged)) => held = Some(merged),
                    Ok(Merged::Apart(key)) => (held, copy) = (Some(stored.clone()), Some(key)),
                    Err(_) => return self.set_aside(key, stored.clone()).await.map(|()| None),
                }
            }
            if held != stored {
                recent.iter_mut().for_each(|recent| recent.note(key, held.as_ref(), self.now()));
                writes.push(Write { key: key.clone(), expected: stored, value: held.clone() });
            }
            results.push((held, copy));
        }
        if recent != before {
            // In front, since an index that names a missing game does no harm.
            let (key, value) = (recent::KEY.to_owned(), recent.as_ref().map(json::encode));
            writes.insert(0, Write { key, expected: index?, value });
        }
        Ok(Some((writes, Outcome(results, recent))))
    }

    /// Renames what is damaged or too new to `KEY.unreadable-N`, so that nothing overwrites it.
    pub(crate) async fn set_aside(&self, key: &str, bytes: Bytes) -> io::Result<()> {
        let kind = migration::leftover_kind(key).or(Kind::of(key)).unwrap_or(Kind::Bookkeeping);
        self.state().tell_once(Notice::SetAside(kind), &[key.as_bytes(), &bytes].concat());
        for number in 1.. {
            let free = format!("{}.unreadable-{number}", key.strip_prefix(LOCAL).unwrap_or(key));
            if self.read_one(&free).await?.is_none() {
                let put = Write { key: free, expected: None, value: Some(bytes.clone()) };
                let remove = Write { key: key.to_owned(), expected: Some(bytes), value: None };
                self.storage.commit(vec![put, remove]).await?;
                break;
            }
        }
        Ok(())
    }

    /// From the end, so that a game's notes are never left without the game.
    pub(super) async fn clear_leftovers(&self, leftovers: BTreeMap<String, Bytes>) {
        let remove = |(key, bytes)| Write { key, expected: Some(bytes), value: None };
        let writes = leftovers.clone().into_iter().rev().map(remove).collect();
        // If one has changed, the refresh that takes it in asks for this again.
        if let Ok(true) = self.storage.commit(writes).await {
            self.state().leftovers.retain(|key, bytes| leftovers.get(key) != Some(bytes));
        }
    }

    /// For a page that may be closing: the latest writes that are not confirmed, as a text for
    /// local storage. `found` is the journal that is there, which this one replaces.
    pub fn journal(&self, found: Option<&str>) -> Option<String> {
        let found = found.map(|text| Bytes::from(text.as_bytes()));
        let mut journal = None;
        self.change(|state| {
            let is_unread = |found: &Bytes| state.leftovers.get(JOURNAL) != Some(found);
            if let Some(found) = found.filter(is_unread) {
                let entries =
                    backup::read(&String::from_utf8_lossy(&found)).collect::<Result<Vec<_>, _>>();
                entries.into_iter().flatten().for_each(|entry| state.enqueue(entry));
            }
            let mut unsaved: Vec<_> = state.unsaved.iter().collect();
            unsaved.sort_by_key(|(_, it)| std::cmp::Reverse(it.serial));
            let (mut writer, mut room) = (backup::Writer::new(), JOURNAL_BYTES);
            for (key, unsaved) in &unsaved {
                let size = unsaved.value.as_ref().map_or(0, |value| value.len());
                if let Some(left) = room.checked_sub(key.len() + size) {
                    room = left;
                    writer.push(key, unsaved.value.as_ref());
                }
            }
            journal = (!unsaved.is_empty()).then(|| writer.finish());
            if let Some(journal) = &journal {
                state.leftovers.insert(JOURNAL.to_owned(), journal.as_bytes().into());
                state.wants_clearing = true;
            }
        });
        journal
    }
}
