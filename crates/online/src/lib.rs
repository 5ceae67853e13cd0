//! Two players in a private room: the protocol, the relay, the post and reconnection. No Bevy and
//! no I/O; the caller hands in a `Transport` and a `SeatStore`. docs/protocol.md has the messages.

mod address;
mod channel;
mod connection;
mod dialer;
mod directory;
mod json;
mod ledger;
mod letter;
mod link;
mod membership;
mod message;
mod note;
mod postman;
mod rate_limit;
mod relay;
mod replica;
mod review;
mod room;
mod series;
mod session;
mod status;
mod summary;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod ticket;
mod token;
mod transport;
mod tunnel;
mod url;
mod watch;
mod watch_link;
pub mod wire;

pub use address::{Directions, Invitation, Reach, RoomCode, ServerUrl, Venue};
pub use connection::Connection;
pub use directory::{Ice, LookupError, Occupant, RoomInfo, is_ice_url};
pub use ledger::Violation;
pub use link::Route;
pub use membership::Membership;
pub use message::SeatRequest;
pub use note::{Nickname, Phrase};
pub use rate_limit::RateLimit;
pub use review::{Mishap, Review, Shelving};
pub use room::{Incident, Room, RoomView, SeatStore, Watchers};
pub use series::{Deed, Seat, Series, Start, Terms};
pub use session::{Contact, ReviewView, Session};
pub use status::{Delivery, Holdup, Status};
pub use summary::{Summary, Turn, check_post};
pub use ticket::{BadTicket, Ticket};
pub use token::Token;
pub use transport::{Found, Lookup, Peer, Transport, TransportEvent};
#[cfg(feature = "testing")]
pub use watch::{Audience, seal_text};
pub use watch::{Spectacle, WatchStatus, WatchView, WatchedReview, Watcher};
pub use watch_link::{BadWatchLink, GalleryKey, WatchKey, WatchLink};
