//! A seat in a room, as it is kept on this device.

use std::io;

use serde::{Deserialize, Serialize};

use crate::app::library;
use crate::app::platform::{self, Storage};
use crate::online::{Membership, RoomCode, Seat, ServerUrl};

const VERSION: u32 = 1;
const PREFIX: &str = "room-";
const DAY: u64 = 24 * 60 * 60;
/// For this long the game opens straight into a room that was not left.
const RESUMED_FOR: u64 = DAY;
/// For this long its code or link leads back to the seat.
const KEPT_FOR: u64 = 90 * DAY;

/// Where the two players find each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Venue {
    Server(ServerUrl),
    /// At a server inside this program, on this port.
    Hosted(u16),
    /// At whichever desktop on this network has the room.
    Nearby,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredRoom {
    version: u32,
    pub code: RoomCode,
    pub venue: Venue,
    pub left: bool,
    /// Both in seconds since 1970.
    entered: u64,
    touched: u64,
    pub membership: Membership,
}

/// The file was damaged or too new, and has been set aside.
pub struct Unreadable;

pub fn file_name(code: RoomCode, seat: Seat) -> String {
    format!("{PREFIX}{code}-{}.json", seat.name())
}

impl StoredRoom {
    pub fn new(code: RoomCode, venue: Venue, membership: Membership) -> StoredRoom {
        StoredRoom {
            version: VERSION,
            code,
            venue,
            left: false,
            entered: platform::unix_time(),
            touched: 0,
            membership,
        }
    }

    pub fn name(&self) -> String {
        file_name(self.code, self.membership.seat)
    }

    /// What one of the room's games is called among this device's own.
    pub fn game_file(&self, game: usize) -> String {
        let unique = u32::from_str_radix(&self.membership.seat_key()[..8], 16).unwrap_or_default();
        library::file_name(self.entered + game as u64, unique)
    }

    pub fn load(storage: &Storage, name: &str) -> Result<Option<StoredRoom>, Unreadable> {
        storage.load(name, |room: &StoredRoom| room.version == VERSION).map_err(|()| Unreadable)
    }

    pub fn save(&mut self, storage: &Storage) -> io::Result<()> {
        self.touched = platform::unix_time();
        storage.write(&self.name(), &serde_json::to_string(self)?)
    }

    /// The room to go back to at start-up. Also clears out those long forgotten.
    pub fn latest(storage: &Storage) -> Result<Option<StoredRoom>, Unreadable> {
        let mut rooms = Vec::new();
        for name in storage.list(PREFIX).iter().filter(|name| !storage.is_open_elsewhere(name)) {
            let Some(room) = StoredRoom::load(storage, name)? else { continue };
            match platform::unix_time().saturating_sub(room.touched) {
                KEPT_FOR.. => storage.remove(name),
                ..RESUMED_FOR if !room.left => rooms.push(room),
                _ => {}
            }
        }
        Ok(rooms.into_iter().max_by_key(|room| room.touched))
    }
}
