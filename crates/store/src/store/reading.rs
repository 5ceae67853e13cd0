//! Reading the storage: the root folder and the recent games at the start, and others on demand.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use super::state::Value;
use super::{Notice, Store, Unavailable};
use crate::formats::{Kind, OLD_SETTINGS};
use crate::recent::{self, Recent};
use crate::storage::{Bytes, GAMES, LOCAL, ROOT, Write};
use crate::{game, json, migration};

/// Keys in one request, so that none takes the window's thread for long.
const KEYS_AT_A_TIME: usize = 250;

impl Store {
    pub(super) async fn reload(&self) {
        let listing = self.storage.keys(ROOT).await;
        let (root, local) =
            (listing.as_deref().unwrap_or_default(), self.storage.keys(LOCAL).await);
        {
            let mut state = self.state();
            state.is_loaded = listing.is_ok();
            match &listing {
                Ok(root) => state.stored.retain(|key, _| key.contains('/') || root.contains(key)),
                Err(error) if error.kind() == ErrorKind::Unsupported => state.is_blocked = true,
                Err(_) => state.tell_once(Notice::Unavailable, ROOT.as_bytes()),
            }
        }
        if listing.is_ok() {
            self.load(root.iter().filter(|key| Kind::of(key).is_some()).cloned().collect()).await;
            self.load_games().await;
        }
        let all = root.iter().chain(local.iter().flatten());
        self.take_in(all.filter(|key| migration::leftover_kind(key).is_some()).cloned().collect())
            .await;
        let mut state = self.state();
        state.is_opened = true;
        state.tell(Notice::Changed);
    }

    /// Those in the index, and those that this window has asked for.
    async fn load_games(&self) {
        let index = self.state().view(recent::KEY);
        if index == Some(Ok(None)) {
            self.make_index().await;
        }
        let mut keys: Vec<String> = self.recent().ids().map(game::key).collect();
        keys.extend(self.state().stored.keys().filter(|key| key.starts_with(GAMES)).cloned());
        keys.sort();
        keys.dedup();
        self.load(keys).await;
    }

    async fn make_index(&self) {
        let Ok(keys) = self.storage.keys(GAMES).await else { return };
        let mut recent = Recent::default();
        for (key, value) in self.read_many(keys).await {
            recent.note(&key, value.ok().flatten().as_ref(), self.now());
        }
        let (key, value) = (recent::KEY.to_owned(), Some(json::encode(&recent)));
        self.state().stored.insert(key.clone(), Ok(value.clone()));
        // Where this fails, the games are only read again the next time.
        self.storage.commit(vec![Write { key, expected: None, value }]).await.ok();
    }

    /// Keeps keys in memory from now on. Whatever is there is sound.
    pub(super) async fn load(&self, keys: Vec<String>) {
        for (key, mut value) in self.read_stored(keys).await {
            let is_known = self.state().stored.get(&key) == Some(&value);
            if let (false, Ok(Some(bytes)), Some(kind)) = (is_known, &value, Kind::of(&key))
                && kind.check(bytes).is_err()
            {
                self.set_aside(&key, bytes.clone()).await.ok();
                value = Ok(None);
            }
            let mut state = self.state();
            // What was read earlier is still the best that is known.
            if value.is_ok() || !state.stored.contains_key(&key) {
                state.stored.insert(key, value);
            }
        }
        self.redraw();
    }

    /// Enqueues what has not been migrated yet.
    async fn take_in(&self, keys: Vec<String>) {
        let found = self.read_stored(keys).await.into_iter();
        let mut found: BTreeMap<String, Bytes> =
            found.filter_map(|(key, value)| Some((key, value.ok()??))).collect();
        let mut unreadable = Vec::new();
        for (key, bytes) in &found {
            if self.state().leftovers.get(key) != Some(bytes) {
                match migration::upgrade(key, &found, self.get(OLD_SETTINGS), self.clock.date) {
                    Ok(entries) => entries.into_iter().for_each(|it| self.state().enqueue(it)),
                    Err(_) => unreadable.push(key.clone()),
                }
                self.storage.pause().await;
            }
        }
        for (key, bytes) in unreadable.iter().filter_map(|key| found.remove_entry(key)) {
            self.set_aside(&key, bytes).await.ok();
        }
        let mut state = self.state();
        (state.wants_clearing, state.leftovers) = (!found.is_empty(), found);
    }

    pub(crate) async fn read_one(&self, key: &str) -> io::Result<Option<Bytes>> {
        self.storage.get(&[key.to_owned()]).await.pop().unwrap_or(Ok(None))
    }

    /// An error is told once, and is no reason to touch what is stored.
    async fn read_stored(&self, keys: Vec<String>) -> Vec<(String, Value)> {
        let mut values = Vec::new();
        for keys in keys.chunks(KEYS_AT_A_TIME) {
            values.extend(self.storage.get(keys).await);
        }
        let judge = |(key, value): (String, io::Result<_>)| match value {
            Err(error) if error.kind() != ErrorKind::Unsupported => {
                self.state().tell_once(Notice::Unavailable, key.as_bytes());
                (key, Err(Unavailable))
            }
            value => (key, Ok(value.ok().flatten())),
        };
        keys.into_iter().zip(values).map(judge).collect()
    }

    /// The keys of a folder that is not kept in memory, with those that are still unsaved.
    pub(crate) async fn list(
        &self,
        folder: &'static str,
    ) -> (Vec<String>, Result<(), Unavailable>) {
        let mut keys: Vec<String> =
            self.state().unsaved.keys().filter(|key| key.starts_with(folder)).cloned().collect();
        let result = match self.storage.keys(folder).await {
            Ok(stored) => {
                keys.extend(stored.into_iter().filter(|key| Kind::of(key).is_some()));
                Ok(())
            }
            Err(error) if error.kind() == ErrorKind::Unsupported => Ok(()),
            Err(_) => {
                self.state().tell_once(Notice::Unavailable, folder.as_bytes());
                Err(Unavailable)
            }
        };
        keys.sort();
        keys.dedup();
        (keys, result)
    }

    /// Their values, of which none is checked or kept in memory. One that is unsaved counts.
    pub(crate) async fn read_many(&self, keys: Vec<String>) -> Vec<(String, Value)> {
        let (mut unsaved, mut rest) = (Vec::new(), Vec::new());
        for key in keys {
            let state = self.state();
            match state.unsaved.get(&key).and_then(|_| state.view(&key)) {
                Some(value) => unsaved.push((key, value)),
                None => rest.push(key),
            }
        }
        [self.read_stored(rest).await, unsaved].concat()
    }
}
