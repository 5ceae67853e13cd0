//! A seat in a room, as it is kept on this device.

use std::cmp::Reverse;
use std::io;

use serde::{Deserialize, Serialize};

use super::{Claim, Store, Unreadable, games};
use janggi_online::{Membership, Room, RoomCode, Seat, SeatStore, SharedStudy, Token, Venue};

const VERSION: u32 = 1;
const PREFIX: &str = "room-";
const STUDY_PREFIX: &str = "review-";
const DAY: u64 = 24 * 60 * 60;
/// For this long the game opens straight into a room that was not left.
const RESUMED_FOR: u64 = DAY;
/// For this long the start screen, its code or its link leads back to the seat.
const KEPT_FOR: u64 = 90 * DAY;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredRoom {
    version: u32,
    pub code: RoomCode,
    pub venue: Venue,
    left: bool,
    /// Both in seconds since 1970.
    entered: u64,
    touched: u64,
    pub membership: Membership,
}

#[derive(Debug, PartialEq, Eq)]
pub enum EntryError {
    OpenElsewhere,
    Unreadable,
}

fn file_name(code: RoomCode, seat: Seat) -> String {
    format!("{PREFIX}{code}-{}.json", seat.name())
}

/// A seat's copy of the shared study. It is kept apart, since it can be a hundred times the size.
#[derive(Serialize, Deserialize)]
struct SharedStudyFile<R> {
    version: u32,
    #[serde(rename = "review")]
    shared_study: R,
}

fn shared_study_name(room_name: &str) -> String {
    room_name.replacen(PREFIX, STUDY_PREFIX, 1)
}

impl StoredRoom {
    pub fn name(&self) -> String {
        file_name(self.code, self.membership.seat)
    }

    /// What one of the room's games is called among this device's own.
    pub fn game_file(&self, game: usize) -> String {
        let unique = u32::from_str_radix(&self.membership.seat_key()[..8], 16).unwrap_or_default();
        games::file_name(self.entered + game as u64, unique)
    }
}

/// A seat that this window holds.
struct HeldSeat {
    store: Store,
    stored: StoredRoom,
    claim: Box<dyn Claim>,
}

impl SeatStore for HeldSeat {
    fn is_held(&self) -> bool {
        self.claim.is_held()
    }

    fn is_vacant(&self) -> bool {
        self.claim.is_vacant()
    }

    fn save(&mut self, membership: &Membership) -> io::Result<()> {
        let (old, new) = (self.stored.name(), file_name(self.stored.code, membership.seat));
        if new != old {
            // The other player has granted this device another seat than the one it came for.
            self.claim = self.store.storage.claim(&new).ok_or(io::ErrorKind::ResourceBusy)?;
            self.store.remove_room(&old);
        }
        self.stored.membership = membership.clone();
        self.stored.touched = (self.store.clock)();
        self.store.write(&new, &self.stored)
    }

    fn shared_study(&mut self) -> io::Result<Option<SharedStudy>> {
        let read = |file: SharedStudyFile<SharedStudy>| {
            (file.version == VERSION).then_some(file.shared_study)
        };
        let shared_study = self.store.load(&shared_study_name(&self.stored.name()), read);
        shared_study.map_err(|Unreadable| io::ErrorKind::InvalidData.into())
    }

    fn save_shared_study(&mut self, shared_study: Option<&SharedStudy>) -> io::Result<()> {
        let name = shared_study_name(&self.stored.name());
        let Some(shared_study) = shared_study else {
            self.store.storage.remove(&name);
            return Ok(());
        };
        self.store.write(&name, &SharedStudyFile { version: VERSION, shared_study })
    }

    /// The seat is kept, so that the code still leads back to it.
    fn leave(&mut self, membership: &Membership) {
        self.stored.left = true;
        if membership.is_visitor() {
            self.store.remove_room(&self.stored.name());
        } else {
            // Where this fails, the game only opens into the room once more.
            self.save(membership).ok();
        }
    }
}

impl Store {
    /// A seat that is not stored until it is entered.
    pub fn new_seat(&self, code: RoomCode, venue: Venue, membership: Membership) -> StoredRoom {
        let entered = (self.clock)();
        StoredRoom { version: VERSION, code, venue, left: false, entered, touched: 0, membership }
    }

    pub fn seat(&self, code: RoomCode, seat: Seat) -> Result<Option<StoredRoom>, Unreadable> {
        self.room(&file_name(code, seat))
    }

    /// The seat to return to, if this device has one in the room. Of two, it is the one that is
    /// not open in another window, or else the one that was played last.
    pub fn own_seat(&self, code: RoomCode) -> Result<Option<StoredRoom>, Unreadable> {
        let seats = [self.seat(code, Seat::Host)?, self.seat(code, Seat::Guest)?];
        Ok(seats.into_iter().flatten().min_by_key(|seat| {
            let is_elsewhere = self.is_open_elsewhere(&seat.name());
            (is_elsewhere, seat.membership.is_visitor(), seat.left, Reverse(seat.touched))
        }))
    }

    /// Makes this the device that plays a seat. The token must be random.
    pub fn take_over(&self, seat: &mut StoredRoom, random: Token) {
        seat.membership.take_over((self.clock)(), random);
    }

    /// Every seat on this device, the latest first. Also clears out those long forgotten.
    fn rooms(&self) -> Result<Vec<StoredRoom>, Unreadable> {
        let mut rooms = Vec::new();
        for name in self.storage.list(PREFIX) {
            match self.room(&name)? {
                Some(room) if self.age(&room) < KEPT_FOR || self.is_open_elsewhere(&name) => {
                    rooms.push(room);
                }
                _ => self.remove_room(&name),
            }
        }
        rooms.sort_by_key(|room| Reverse(room.touched));
        Ok(rooms)
    }

    #[cfg(feature = "testing")]
    pub fn forget_rooms(&self) {
        self.storage.list(PREFIX).iter().for_each(|name| self.remove_room(name));
    }

    fn remove_room(&self, name: &str) {
        self.storage.remove(name);
        self.storage.remove(&shared_study_name(name));
    }

    fn age(&self, room: &StoredRoom) -> u64 {
        (self.clock)().saturating_sub(room.touched)
    }

    /// Those that the start screen may list. One that nobody came to drops out after a day, and so
    /// does one for a study, which is never finished.
    pub fn recent_rooms(&self) -> Result<Vec<StoredRoom>, Unreadable> {
        let mut rooms = self.rooms()?;
        let has_game = |seat: &Membership| seat.is_paired() && !seat.is_for_study();
        rooms.retain(|room| has_game(&room.membership) || self.age(room) < DAY);
        Ok(rooms)
    }

    /// The room to go back to at start-up.
    pub fn room_to_resume(&self) -> Result<Option<StoredRoom>, Unreadable> {
        Ok(self.rooms()?.into_iter().find(|room| {
            let is_here = !self.is_open_elsewhere(&room.name()) && !room.membership.has_moved();
            is_here && !room.left && self.age(room) < RESUMED_FOR
        }))
    }

    /// Takes the seat, and saves it from then on. The seed must be random.
    pub fn enter(&self, seat: &StoredRoom, seed: Token) -> Result<Room, EntryError> {
        let claim = self.storage.claim(&seat.name()).ok_or(EntryError::OpenElsewhere)?;
        let stored = StoredRoom { left: false, ..seat.clone() };
        let held = Box::new(HeldSeat { store: self.clone(), stored, claim });
        Room::enter(seat.code, seat.membership.clone(), held, seed).map_err(|_| {
            self.storage.set_aside(&seat.name());
            EntryError::Unreadable
        })
    }

    fn room(&self, name: &str) -> Result<Option<StoredRoom>, Unreadable> {
        self.load(name, |room: StoredRoom| (room.version == VERSION).then_some(room))
    }
}
