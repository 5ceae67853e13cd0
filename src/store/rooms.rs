//! A seat in a room, as it is kept on this device.

use std::io;

use serde::{Deserialize, Serialize};

use super::{Claim, Store, Unreadable, games};
use crate::online::{Membership, Room, RoomCode, Seat, SeatStore, Token, Venue};

const VERSION: u32 = 1;
const PREFIX: &str = "room-";
const DAY: u64 = 24 * 60 * 60;
/// For this long the game opens straight into a room that was not left.
const RESUMED_FOR: u64 = DAY;
/// For this long its code or link leads back to the seat.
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
    membership: Membership,
}

#[derive(Debug, PartialEq, Eq)]
pub enum EntryError {
    OpenElsewhere,
    Unreadable,
}

fn file_name(code: RoomCode, seat: Seat) -> String {
    format!("{PREFIX}{code}-{}.json", seat.name())
}

impl StoredRoom {
    fn name(&self) -> String {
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

    fn save(&mut self, membership: &Membership) -> io::Result<()> {
        self.stored.membership = membership.clone();
        self.stored.touched = (self.store.clock)();
        self.store.write(&self.stored.name(), &self.stored)
    }

    /// The seat is kept if there was a game, so that the code still leads back to it.
    fn leave(&mut self, membership: &Membership) {
        self.stored.left = true;
        if membership.is_paired() {
            // Where this fails, the game only opens into the room once more.
            self.save(membership).ok();
        } else {
            self.store.storage.remove(&self.stored.name());
        }
    }
}

impl Store {
    /// A seat that is not stored until it is entered.
    pub fn new_seat(&self, code: RoomCode, venue: Venue, membership: Membership) -> StoredRoom {
        let entered = (self.clock)();
        StoredRoom { version: VERSION, code, venue, left: false, entered, touched: 0, membership }
    }

    /// The seat to return to, if this device has one in the room.
    pub fn own_seat(&self, code: RoomCode) -> Result<Option<StoredRoom>, Unreadable> {
        let guest = self.room(&file_name(code, Seat::Guest))?;
        let is_elsewhere = |seat: &StoredRoom| self.is_open_elsewhere(&seat.name());
        // A host's other window, still waiting, is someone trying the game on one device.
        let host = self.room(&file_name(code, Seat::Host))?;
        let host = host.filter(|host| host.membership.is_paired() || !is_elsewhere(host));
        Ok(guest.into_iter().chain(host).min_by_key(is_elsewhere))
    }

    /// The room to go back to at start-up. Also clears out those long forgotten.
    pub fn room_to_resume(&self) -> Result<Option<StoredRoom>, Unreadable> {
        let mut rooms = Vec::new();
        for name in self.storage.list(PREFIX).iter().filter(|name| !self.is_open_elsewhere(name)) {
            let Some(room) = self.room(name)? else { continue };
            match (self.clock)().saturating_sub(room.touched) {
                KEPT_FOR.. => self.storage.remove(name),
                ..RESUMED_FOR if !room.left => rooms.push(room),
                _ => {}
            }
        }
        Ok(rooms.into_iter().max_by_key(|room| room.touched))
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
