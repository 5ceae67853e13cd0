//! Deleting a game or removing a file, and putting it back.

use super::worker::Worker;
use super::{Failure, Library, Update};
use crate::backup::Entry;
use crate::game;
use crate::storage::Write;
use janggi_library::Volume;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Removal {
    /// By its id. It leaves every file that has it.
    Game(u64),
    /// By its id, and with its name.
    File(u64, String),
}

pub async fn run(removal: Removal, worker: &mut Worker, library: &Library) -> Option<Update> {
    let is_affected = |volume: &Volume| match removal {
        Removal::Game(id) => volume.entries.iter().any(|entry| entry.id == id),
        Removal::File(id, _) => volume.origin.id == id,
    };
    let affected = worker.volumes.iter().filter(|(_, volume)| is_affected(volume));
    let affected: Vec<_> = affected.map(|(key, volume)| (key.clone(), volume.clone())).collect();
    let (mut writes, mut undo) = (Vec::<Entry>::new(), Vec::new());
    for (key, mut volume) in affected {
        let mut old = vec![(key.clone(), Some(volume.encode().1.into()))];
        if let Removal::Game(id) = removal {
            volume.entries.retain(|entry| entry.id != id);
            // An empty one keeps its place among a file's others.
            if !(volume.entries.is_empty() && volume.part == 0 && volume.is_last) {
                let new = worker.add_volume(volume);
                old.push((new.0.clone(), None));
                if !store_first(new, &key, library).await {
                    return Some(Update::Failed(Failure::NotRemoved));
                }
            }
        }
        writes.push((key, None));
        undo.extend(old);
    }
    if let Removal::Game(id) = removal {
        let key = game::key(id);
        undo.extend(worker.saved.get(&key).map(|game| (key.clone(), Some(game.bytes.clone()))));
        writes.push((key, None));
    }
    library.store.write(writes);
    worker.removed.extend((!undo.is_empty()).then_some((removal, undo)));
    None
}

/// A stored volume is removed only after the one that replaces it is stored.
async fn store_first((key, value): Entry, old: &str, library: &Library) -> bool {
    let store = &library.store;
    if store.is_unsaved(old) {
        store.write([(key, value)]);
        return true;
    }
    // If it is there already, another window has deleted the same game.
    store.storage.commit(vec![Write { key, expected: None, value }]).await.is_ok()
}

pub fn undo(worker: &mut Worker, library: &Library) -> Option<Update> {
    library.store.write(worker.removed.pop()?.1);
    None
}
