//! All games in memory, kept up to date with the storage.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::{Failure, Library, Removal, Update};
use crate::backup::Entry;
use crate::formats::IMPORTING;
use crate::game;
use crate::storage::{Bytes, GAMES, LIBRARY};
use janggi_library::{Catalog, SavedEntry, SharedStarts, Unreadable, Volume};

/// Between two pauses.
pub const GAMES_AT_A_TIME: usize = 16;

#[derive(Default)]
pub struct Worker {
    pub starts: SharedStarts,
    /// Both by their keys.
    pub volumes: BTreeMap<String, Volume>,
    pub saved: HashMap<String, SavedEntry>,
    /// What was removed in this run, each with the writes that put it back.
    pub removed: Vec<(Removal, Vec<Entry>)>,
    /// Whether something could not be read at the last attempt.
    pub is_incomplete: bool,
    /// Whether the published catalog is up to date.
    is_published: bool,
    has_told_newer: bool,
}

impl Worker {
    /// Returns the write that stores it.
    pub fn add_volume(&mut self, volume: Volume) -> Entry {
        let (name, bytes) = volume.encode();
        let key = format!("{LIBRARY}{name}");
        self.volumes.insert(key.clone(), volume);
        self.is_published = false;
        (key, Some(bytes.into()))
    }

    /// Publishes a new catalog if anything has changed.
    pub async fn refresh(&mut self, library: &Library) {
        let was_incomplete = std::mem::take(&mut self.is_incomplete);
        self.read_volumes(library).await;
        self.read_saved(was_incomplete, library).await;
        if !std::mem::replace(&mut self.is_published, true) {
            let saved = self.saved.values().cloned().collect();
            library.publish(Arc::new(Catalog::new(saved, self.volumes.values())));
        }
        tell_of_interruption(library);
    }

    /// A volume never changes, so only the names are compared.
    async fn read_volumes(&mut self, library: &Library) {
        let store = &library.store;
        let (keys, listed) = store.list(LIBRARY).await;
        let count = self.volumes.len();
        self.is_incomplete |= listed.is_err();
        self.volumes.retain(|key, _| listed.is_err() || keys.binary_search(key).is_ok());
        for key in keys {
            if self.volumes.contains_key(&key) && !store.is_unsaved(&key) {
                continue;
            }
            match store.read_many(vec![key]).await.remove(0) {
                (key, Ok(Some(_))) if self.volumes.contains_key(&key) => {}
                (key, Ok(Some(bytes))) => match Volume::decode(&bytes, &mut self.starts) {
                    Ok(volume) => {
                        self.volumes.insert(key, volume);
                        self.is_published = false;
                    }
                    Err(why) => self.pass_over(&key, bytes, why, library).await,
                },
                (key, Ok(None)) => drop(self.volumes.remove(&key)),
                (_, Err(_)) => self.is_incomplete = true,
            }
        }
        self.is_published &= self.volumes.len() == count;
    }

    async fn read_saved(&mut self, was_incomplete: bool, library: &Library) {
        let store = &library.store;
        let mut keys: Vec<String>;
        if let Some(changed) = store.take_changed_games().filter(|_| !was_incomplete) {
            keys = changed.into_iter().collect();
        } else {
            let listed;
            (keys, listed) = store.list(GAMES).await;
            self.is_incomplete |= listed.is_err();
            let gone = self.saved.keys().filter(|key| keys.binary_search(key).is_err());
            keys.extend(gone.cloned().collect::<Vec<_>>());
        }
        for (key, value) in store.read_many(keys).await {
            let known = self.saved.get(&key).map(|game| &game.bytes);
            self.is_incomplete |= value.is_err();
            let Some(value) = value.ok().filter(|value| value.as_ref() != known) else { continue };
            self.is_published = false;
            self.saved.remove(&key);
            if let Some((id, bytes)) = game::id_of(&key).zip(value) {
                match game::listed(id, bytes.clone(), &mut self.starts) {
                    Ok(game) => drop(self.saved.insert(key, game)),
                    Err(why) => self.pass_over(&key, bytes, why, library).await,
                }
            }
            store.storage.pause().await;
        }
    }

    async fn pass_over(&mut self, key: &str, bytes: Bytes, why: Unreadable, library: &Library) {
        if why == Unreadable::Damaged {
            library.store.set_aside(key, bytes).await.ok();
            return;
        }
        self.is_incomplete = true;
        if !std::mem::replace(&mut self.has_told_newer, true) {
            library.tell(Update::Failed(Failure::Unreadable));
        }
    }
}

/// The mark of an import is left behind only by a window that was closed during it.
fn tell_of_interruption(library: &Library) {
    let store = &library.store;
    for mark in store.keys(IMPORTING) {
        if store.get(&mark).is_some() && !store.storage.is_locked(&mark) {
            // A browser still has the closed tab's lock.
            drop(store.storage.lock(&mark));
            store.write([(mark, None)]);
            library.tell(Update::Failed(Failure::Interrupted));
        }
    }
}
