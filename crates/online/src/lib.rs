//! Two players in a private room: the protocol, the relay, the mailbox and reconnection. No Bevy
//! and no I/O; `Room` and `Watcher` are state machines. docs/protocol.md has the messages.

mod action_log;
mod address;
mod channel;
mod clock;
mod dialer;
mod directory;
mod json;
mod link;
mod links;
mod mailbox;
mod membership;
mod message;
mod news;
mod note;
mod rate_limit;
mod relay;
mod replica;
mod room;
mod sealed;
mod series;
mod session;
mod shared_study;
mod status;
mod summary;
mod sync_message;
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

pub use action_log::Violation;
pub use address::{Directions, Invitation, LinkKey, Reach, RoomCode, ServerUrl, Venue};
pub use directory::{Ice, LookupError, Occupant, RoomInfo, is_ice_url};
use link::Route;
pub use membership::Membership;
pub use message::SeatRequest;
pub use news::News;
pub use note::{Nickname, Phrase};
pub use rate_limit::RateLimit;
pub use room::{
    Command, Event, Incident, Input, Output, Persist, Room, RoomView, SeatLinkStatus, Watchers,
};
pub use series::{RoomAction, Seat, Series, StartPosition, Terms};
use session::Session;
pub use session::SharedStudyView;
pub use shared_study::{EditConflict, SavedCopy, SharedStudy};
pub use status::{Delivery, DeliveryError, Status};
pub use summary::{Summary, Turn};
use ticket::Ticket;
pub use ticket::{BadLink, SeatLink};
pub use token::Token;
pub use transport::{Found, Lookup, Peer, Request, Socket, Transport, TransportEvent};
#[cfg(feature = "testing")]
pub use watch::{UpdateReceiver, encrypt_text};
pub use watch::{WatchStatus, WatchView, WatchedRoom, WatchedStudy, Watcher};
pub use watch_link::{SpectatorKey, WatchKey, WatchLink};
