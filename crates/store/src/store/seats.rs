//! This device's seats: finding one, holding it, and saving it for its room.

use std::cmp::Reverse;
use std::task::Waker;

use super::{Store, Unavailable, random};
use crate::json;
use crate::room::{self, StoredRoom};
use crate::storage::Lock;
use janggi_online::{
    Membership, Room, RoomCode, Saving, Seat, SeatStore, SharedStudy, Token, Venue,
};

const DAY: u64 = 24 * 60 * 60;
/// For this long the game opens straight into a room that was not left.
const RESUMED_FOR: u64 = DAY;
/// For this long the start screen, its code or its link leads back to the seat.
const KEPT_FOR: u64 = 90 * DAY;

#[derive(Debug, PartialEq, Eq)]
pub enum EntryError {
    OpenElsewhere,
    Unreadable,
}

struct HeldSeat {
    store: Store,
    stored: StoredRoom,
    /// Given up on leaving.
    lock: Option<Box<dyn Lock>>,
}

impl SeatStore for HeldSeat {
    fn is_held(&self) -> bool {
        self.lock.as_ref().is_some_and(|lock| lock.is_held())
    }

    fn is_vacant(&self) -> bool {
        self.lock.as_ref().is_some_and(|lock| lock.is_vacant())
    }

    fn save(&mut self, membership: &Membership) {
        let (old, new) = (self.stored.key(), room::key(self.stored.code, membership.seat));
        if new != old {
            // The other player has granted this device another seat than the one it came for.
            self.lock = self.store.storage.lock(&new);
            self.store.remove_room(&old);
        }
        self.stored.membership = membership.clone();
        if self.is_held() {
            self.store.save_room(&mut self.stored);
        }
    }

    fn shared_study(&mut self) -> Option<SharedStudy> {
        room::decode_study(&self.store.get(&room::study_key(&self.stored.key()))?).ok()
    }

    fn save_shared_study(&mut self, shared_study: Option<&SharedStudy>) {
        let key = room::study_key(&self.stored.key());
        self.store.write([(key, shared_study.map(room::encode_study))]);
    }

    fn saving(&self) -> Saving {
        let key = self.stored.key();
        if self.store.is_never_stored(&key) {
            // Nothing that is sent can be unsaid by a seat that would not come back at all.
            return Saving::Done;
        }
        let state = self.store.state();
        let keys = [room::study_key(&key), key];
        match keys.iter().filter_map(|key| state.unsaved.get(key)).map(|it| it.failures).max() {
            None => Saving::Done,
            Some(0) => Saving::Pending,
            Some(_) => Saving::Failed,
        }
    }

    fn wake_after_write(&self, waker: &Waker) {
        self.store.state().wait(waker);
    }

    fn retry(&self) {
        self.store.retry();
    }

    /// The seat is kept, so that the code still leads back to it.
    fn leave(&mut self, membership: &Membership) {
        self.stored.left = true;
        if self.is_held() {
            self.save(membership);
        }
        self.lock = None;
    }
}

impl Store {
    /// A seat that is not stored until it is entered.
    pub fn new_seat(&self, code: RoomCode, venue: Venue, membership: Membership) -> StoredRoom {
        StoredRoom::new(code, venue, membership, self.now())
    }

    pub fn seat(&self, code: RoomCode, seat: Seat) -> Result<Option<StoredRoom>, Unavailable> {
        let bytes = self.state().view(&room::key(code, seat)).unwrap_or(Ok(None))?;
        Ok(bytes.and_then(|bytes| StoredRoom::decode(&bytes).ok()).filter(|it| !is_void(it)))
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

    fn is_never_stored(&self, key: &str) -> bool {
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
            if !is_void(&room) && self.age(&room) < KEPT_FOR || self.is_open_elsewhere(&room) {
                rooms.push(room);
            } else if !self.is_unsaved(&key) {
                self.remove_room(&key);
            }
        }
        rooms.sort_by_key(|room| Reverse(room.touched));
        rooms
    }

    fn remove_room(&self, key: &str) {
        self.write([(key.to_owned(), None), (room::study_key(key), None)]);
    }

    fn age(&self, room: &StoredRoom) -> u64 {
        self.now().saturating_sub(room.touched)
    }

    /// Those that the start screen may list. One that nobody came to drops out after a day, and so
    /// does one for a study, which is never finished.
    pub fn recent_rooms(&self) -> Vec<StoredRoom> {
        let mut rooms = self.rooms();
        let has_game = |seat: &Membership| seat.is_paired() && !seat.is_for_study();
        rooms.retain(|room| has_game(&room.membership) || self.age(room) < DAY);
        rooms
    }

    /// The room to go back to at start-up.
    pub fn room_to_resume(&self) -> Option<StoredRoom> {
        self.rooms().into_iter().find(|room| {
            let is_here = !self.is_open_elsewhere(room) && !room.membership.has_moved();
            is_here && !room.left && self.age(room) < RESUMED_FOR
        })
    }

    /// Takes the seat, and saves it from then on. The seed must be random.
    pub fn enter(&self, seat: &StoredRoom, seed: Token) -> Result<Room, EntryError> {
        let lock = Some(self.storage.lock(&seat.key()).ok_or(EntryError::OpenElsewhere)?);
        let mut stored = seat.clone();
        stored.left = false;
        let held = Box::new(HeldSeat { store: self.clone(), stored, lock });
        Room::enter(seat.code, seat.membership.clone(), held, seed).or(Err(EntryError::Unreadable))
    }
}

/// A visitor who has left has no seat to return to.
fn is_void(room: &StoredRoom) -> bool {
    room.left && room.membership.is_visitor()
}
