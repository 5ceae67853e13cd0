//! Merging a backup into what is stored.

use std::collections::{BTreeMap, HashSet};

use super::{Failure, JobKind, JobProgress, Library, MAX_GAMES, Update};
use crate::formats::Kind;
use crate::storage::Bytes;
use crate::{Notice, Store, StoredRoom, backup, room, settings};
use janggi_library::{SharedStarts, Unreadable, Volume};

/// How many of each the backup holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Own games and studies.
    pub games: usize,
    pub files: usize,
    pub seats: usize,
}

/// All of it is checked before any of it is stored. `None` if it is stopped.
pub async fn run(bytes: Vec<u8>, library: &Library) -> Option<Update> {
    let text = janggi_records::to_text(bytes);
    let (mut entries, mut games) = (BTreeMap::new(), 0);
    let (mut files, mut starts) = (HashSet::new(), SharedStarts::default());
    let mut in_files: HashSet<u64> = library.catalog()?.games.iter().map(|it| it.id).collect();
    // The whole file's checksum first, so that a damaged key is not taken for a newer version's.
    let mut found = Vec::new();
    for entry in backup::read(&text) {
        found.push(match entry {
            Ok(entry) => entry,
            Err(why) => return Some(Update::Failed(Failure::BadBackup(why))),
        });
        library.store.storage.pause().await;
    }
    drop(text);
    let total = found.len();
    for (read, (key, value)) in found.into_iter().enumerate() {
        let checked = match (Kind::of(&key), &value) {
            (None, _) => Err(Unreadable::Newer),
            (Some(Kind::Recent | Kind::Bookkeeping), _) | (_, None) => Err(Unreadable::Damaged),
            (Some(Kind::Volume), Some(value)) => Volume::decode(value, &mut starts).map(|volume| {
                files.insert(volume.origin.id);
                in_files.extend(volume.entries.iter().map(|entry| entry.id));
            }),
            (Some(kind), Some(value)) => {
                games += usize::from(matches!(kind, Kind::Game(_)));
                kind.check(value)
            }
        };
        if let Err(why) = checked {
            return Some(Update::Failed(Failure::BadBackup(why)));
        }
        entries.extend(value.map(|value| (key, value)));
        let progress =
            JobProgress { kind: JobKind::Restore, games, percent: (100 * read / total) as u8 };
        library.report(progress).await.then_some(())?;
    }
    if in_files.len() > MAX_GAMES {
        return Some(Update::Failed(Failure::Full));
    }
    let seats = merge(entries, &library.store);
    Some(Update::Restored(Restored { games, files: files.len(), seats }))
}

/// Returns how many seats there were.
fn merge(mut entries: BTreeMap<String, Bytes>, store: &Store) -> usize {
    let rooms = entries.iter().filter(|(key, _)| Kind::of(key) == Some(Kind::Room));
    let rooms: Vec<StoredRoom> = rooms.flat_map(|(_, it)| StoredRoom::decode(it)).collect();
    let seats = rooms.iter().filter(|room| !room.membership.is_visitor()).count();
    for mut room in rooms.into_iter().filter(|room| is_seat_wanted(room, store)) {
        store.take_over(&mut room);
        room.left = true;
        store.save_room(&mut room);
        let study = room::study_key(&room.key());
        store.write(entries.remove_entry(&study).map(|(key, value)| (key, Some(value))));
    }
    let restore = |(key, value): (String, Bytes)| {
        let value = match (Kind::of(&key)?, store.get(&key)) {
            // What was chosen or set up on this device stands.
            (Kind::Settings, own) => {
                settings::merge(&value, own.as_ref().unwrap_or(&value)).ok()?
            }
            (Kind::Editor, Some(_)) | (Kind::Room | Kind::SharedStudy, _) => return None,
            _ => value,
        };
        Some((key, Some(value)))
    };
    store.write(entries.into_iter().filter_map(restore).collect::<Vec<_>>());
    store.persist();
    store.tell(Notice::Changed);
    seats
}

/// A seat that this device has gives way only to a copy from a device that took it over later.
fn is_seat_wanted(room: &StoredRoom, store: &Store) -> bool {
    let is_better = match store.seat(room.code, room.membership.seat) {
        Ok(None) => true,
        Ok(Some(own)) if own.membership.is_same_seat(&room.membership) => {
            room.membership.supersedes(&own.membership)
        }
        Ok(Some(own)) => own.membership.is_visitor(),
        Err(_) => false,
    };
    is_better && !room.membership.is_visitor() && !store.is_open_elsewhere(room)
}
