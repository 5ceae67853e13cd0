//! Two players in a private room: the protocol and reconnection. No Bevy and no I/O; the caller
//! hands in packets and the time. docs/protocol.md describes the messages.

mod address;
mod dialer;
mod directory;
mod handshake;
mod ledger;
mod message;
mod series;
mod session;
#[cfg(test)]
mod tests;
mod token;

pub use address::{Invitation, Reach, RoomCode, ServerUrl};
pub use dialer::{Dialer, LookupError, Status};
pub use directory::{Ice, Occupant, RoomInfo, is_ice_url};
pub use ledger::Violation;
pub use series::{Deed, Seat, Series, Terms};
pub use session::{Contact, Membership, Session};
pub use token::Token;
