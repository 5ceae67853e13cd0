//! This device's seats: finding them, and listing them.

use std::cmp::Reverse;

use super::{Store, Unavailable, random};
use crate::json;
use crate::room::{self, StoredRoom};
use janggi_online::{Membership, RoomCode, Seat, Token, Venue};

/// For this long the game opens straight into a room that was not left.
const RESUMED_FOR: u64 = 24 * 60 * 60;

impl Store {
    /// A seat that is not stored until it is entered.
    pub fn new_seat(&self, code: RoomCode, venue: Venue, membership: Membership) -> StoredRoom {
        StoredRoom::new(code, venue, membership, self.now())
    }

    pub fn seat(&self, code: RoomCode, seat: Seat) -> Result<Option<StoredRoom>, Unavailable> {
        let bytes = self.state().view(&room::key(code, seat)).unwrap_or(Ok(None))?;
        Ok(bytes
            .and_then(|bytes| StoredRoom::decode(&bytes).ok())
            .filter(|it| !(it.left && is_seatless(it))))
    }

    /// The seat to return to, if this device has one in the room. Of two, it is the one that is
    /// not open in another window, or else the one that was played last.
    pub fn own_seat(&self, code: RoomCode) -> Result<Option<StoredRoom>, Unavailable> {
        let seats = [Seat::Host, Seat::Guest].map(|seat| self.seat(code, seat));
        let best = seats.iter().flatten().flatten().min_by_key(|seat| {
            let is_elsewhere = self.is_open_elsewhere(seat);
            (is_elsewhere, seat.membership.is_visitor(), seat.left, Reverse(seat.touched))
        });
        let is_unavailable = best.is_none() && seats.iter().any(Result::is_err);
        if is_unavailable { Err(Unavailable) } else { Ok(best.cloned()) }
    }

    pub fn is_open_elsewhere(&self, seat: &StoredRoom) -> bool {
        self.storage.is_locked(&seat.key())
    }

    /// Whether closing the window would lose the seat, because no write of it has ever worked.
    pub fn is_seat_unkept(&self, code: RoomCode, seat: Seat) -> bool {
        self.is_never_stored(&room::key(code, seat))
    }

    pub(super) fn is_never_stored(&self, key: &str) -> bool {
        let state = self.state();
        state.unsaved.get(key).is_some_and(|unsaved| unsaved.failures > 0)
            && !matches!(state.stored.get(key), Some(Ok(Some(_))))
    }

    /// Makes this the device that plays a seat.
    pub fn take_over(&self, seat: &mut StoredRoom) {
        seat.membership.take_over(self.now(), Token(random().into()));
    }

    pub(crate) fn save_room(&self, room: &mut StoredRoom) {
        let stored = self.get(&room.key()).and_then(|bytes| StoredRoom::decode(&bytes).ok());
        // Of two copies the later stands, so this must be that one even if the clock was put back.
        room.touched = self.now().max(stored.map_or(0, |stored| stored.touched));
        room.upgrade();
        self.persist();
        self.put(&room.key(), json::encode(room));
    }

    /// Every seat on this device, the latest first. Also clears out those that are of no more use.
    fn rooms(&self) -> Vec<StoredRoom> {
        let mut rooms = Vec::new();
        for key in self.keys(room::PREFIX) {
            let Some(room) = self.get(&key).and_then(|it| StoredRoom::decode(&it).ok()) else {
                continue;
            };
            if !(is_seatless(&room) && (room.left || self.age(&room) >= RESUMED_FOR))
                || self.is_open_elsewhere(&room)
            {
                rooms.push(room);
            } else if !self.is_unsaved(&key) {
                self.remove_room(&key);
            }
        }
        rooms.sort_by_key(|room| Reverse(room.touched));
        rooms
    }

    pub(super) fn remove_room(&self, key: &str) {
        self.write([(key.to_owned(), None), (room::study_key(key), None)]);
    }

    fn age(&self, room: &StoredRoom) -> u64 {
        self.now().saturating_sub(room.touched)
    }

    /// Each stays until the player removes it.
    pub fn friends(&self) -> Vec<StoredRoom> {
        self.rooms().into_iter().filter(|room| !is_seatless(room)).collect()
    }

    /// The room to go back to at start-up.
    pub fn room_to_resume(&self) -> Option<StoredRoom> {
        self.rooms().into_iter().find(|room| {
            let is_here = !self.is_open_elsewhere(room) && !room.membership.has_moved();
            is_here && !room.left && self.age(room) < RESUMED_FOR
        })
    }
}

/// A visitor, who once gone has no seat to return to.
fn is_seatless(room: &StoredRoom) -> bool {
    room.membership.is_visitor() && !room.membership.may_get_seat()
}
