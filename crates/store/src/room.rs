//! A seat in a room, and its copy of the shared study, as they are stored.

use serde::{Deserialize, Serialize};

use crate::storage::Bytes;
use crate::{game, json};
use janggi_library::Unreadable;
use janggi_online::{Membership, RoomCode, Seat, SharedStudy, Summary, Venue};

const VERSION: u32 = 2;
const STUDY_VERSION: u32 = 1;
pub const PREFIX: &str = "room-";
pub const STUDY_PREFIX: &str = "review-";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredRoom {
    version: u32,
    pub code: RoomCode,
    pub venue: Venue,
    pub(crate) left: bool,
    /// Both in seconds since 1970.
    entered: u64,
    pub(crate) touched: u64,
    /// How many of its games have been put into My games as finished. Absent in version 1.
    pub(crate) filed: Option<usize>,
    pub membership: Membership,
}

/// It is kept apart from its seat, since it can be a hundred times the size.
#[derive(Serialize, Deserialize)]
struct SharedStudyFile<R> {
    version: u32,
    #[serde(rename = "review")]
    shared_study: R,
}

pub fn key(code: RoomCode, seat: Seat) -> String {
    format!("{PREFIX}{code}-{}.json", seat.name())
}

pub fn study_key(room_key: &str) -> String {
    room_key.replacen(PREFIX, STUDY_PREFIX, 1)
}

pub fn decode_study(bytes: &[u8]) -> Result<SharedStudy, Unreadable> {
    json::decode(bytes, STUDY_VERSION).map(|file: SharedStudyFile<_>| file.shared_study)
}

pub fn encode_study(shared_study: &SharedStudy) -> Bytes {
    json::encode(&SharedStudyFile { version: STUDY_VERSION, shared_study })
}

impl StoredRoom {
    pub(crate) fn new(
        code: RoomCode,
        venue: Venue,
        membership: Membership,
        now: u64,
    ) -> StoredRoom {
        let (entered, touched, filed) = (now, 0, Some(0));
        StoredRoom {
            version: VERSION,
            code,
            venue,
            left: false,
            entered,
            touched,
            filed,
            membership,
        }
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<StoredRoom, Unreadable> {
        json::decode(bytes, VERSION)
    }

    /// In version 1 the board had saved every game before the present one.
    pub(crate) fn upgrade(&mut self) {
        self.version = VERSION;
        self.filed = self.filed.or_else(|| Summary::of(&self.membership).map(|it| it.game));
    }

    pub fn key(&self) -> String {
        key(self.code, self.membership.seat)
    }

    /// What one of the room's games is stored under, among this device's own.
    pub fn game_id(&self, game: usize) -> u64 {
        let (began, seat) = (self.entered.saturating_add(game as u64), self.membership.seat_key());
        game::id_from(&format!("game-{began:011}-{}.json", &seat[..8]))
    }
}

/// Whether it is a room with a possible history.
pub fn check(bytes: &[u8]) -> Result<(), Unreadable> {
    Summary::of(&StoredRoom::decode(bytes)?.membership).map(drop).ok_or(Unreadable::Damaged)
}

/// The later one stands. A window that could not read the seat comes as a visitor, and must not
/// overwrite it.
pub fn merge(stored: &Bytes, incoming: &Bytes) -> Result<Bytes, Unreadable> {
    let (old, new) = (StoredRoom::decode(stored)?, StoredRoom::decode(incoming)?);
    let is_stranger = !new.membership.is_same_seat(&old.membership)
        && new.membership.is_visitor()
        && !old.membership.is_visitor();
    Ok(if is_stranger || new.touched < old.touched { stored } else { incoming }.clone())
}
