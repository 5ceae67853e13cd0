//! Two players in a private room: the protocol, the relay, the mailbox and reconnection. No Bevy
//! and no I/O; `Room` and `Watcher` are state machines. docs/protocol.md has the messages.

mod action_log;
mod address;
mod channel;
mod clock;
mod dialer;
mod json;
mod link;
mod mailbox;
mod membership;
mod message;
mod news;
mod note;
mod one_time_link;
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
mod transport;
mod tunnel;
mod watch;
mod watch_link;

pub use action_log::Violation;
pub use address::{Directions, Invitation, LinkKey, RoomCode, Venue};
use janggi_wire::RateLimit;
pub use janggi_wire::RoomInfo;
pub use janggi_wire::{self as wire, Ice, LookupError, Reach, ServerUrl, Token};
use link::Route;
pub use membership::Membership;
pub use message::SeatRequest;
pub use news::News;
pub use note::{Nickname, Phrase};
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
pub use transport::{Found, Lookup, Peer, Request, Socket, Transport, TransportEvent};
#[cfg(feature = "testing")]
pub use watch::{UpdateReceiver, encrypt_text};
pub use watch::{WatchStatus, WatchView, WatchedRoom, WatchedStudy, Watcher};
pub use watch_link::{SpectatorKey, WatchKey, WatchLink};
