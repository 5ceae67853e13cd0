//! Two players in a private room: the protocol and reconnection. No Bevy and no I/O; the caller
//! hands in a `Transport` and a `SeatStore`. docs/protocol.md describes the messages.

mod address;
mod connection;
mod dialer;
mod directory;
mod handshake;
mod ledger;
mod message;
mod room;
mod series;
mod session;
#[cfg(test)]
pub(crate) mod tests;
mod token;
pub mod wire;

pub use address::{Directions, Invitation, Reach, RoomCode, ServerUrl, Venue};
pub use connection::{Connection, Found, Lookup, Peer, Transport, TransportEvent};
pub use dialer::{Dialer, LookupError, Status};
pub use directory::{Ice, Occupant, RoomInfo, is_ice_url};
pub use ledger::Violation;
pub use room::{Incident, Room, RoomView, SeatStore};
pub use series::{Deed, Seat, Series, Terms};
pub use session::{Contact, Membership, Session};
pub use token::Token;
