//! The network and the clock, as one room uses them.

use std::task::{Context, Poll};
use std::time::Duration;

use super::{Directions, Ice, LookupError, RoomInfo, ServerUrl};

/// Names one WebRTC connection to another device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peer(pub u128);

/// What a lookup learns.
pub struct Found {
    pub server: ServerUrl,
    pub info: RoomInfo,
    pub directions: Directions,
}

pub type Lookup = Result<Found, LookupError>;

pub enum TransportEvent {
    /// About twice a second.
    Tick,
    LookedUp(Lookup),
    Connected(Peer),
    /// Perhaps only from the server.
    Disconnected(Peer),
    Packet(Peer, Vec<u8>),
    /// The signalling socket has ended, with all its connections.
    Closed,
    /// A message on the relay's socket.
    Relayed(Vec<u8>),
    RelayClosed,
    /// A message on the spectator channel's socket.
    Spectators(Vec<u8>),
    SpectatorsClosed,
    /// The status and the body. Status 0 stands for no reply.
    MailboxAnswered(u16, String),
}

pub trait Transport {
    /// Asks the server about the room. The answer comes as `LookedUp`.
    fn look_up(&mut self);
    fn has_web_rtc(&self) -> bool;
    /// Replaces the signalling socket.
    fn dial(&mut self, url: String, ice: Ice);
    /// Closes it, with all its connections.
    fn hang_up(&mut self);
    /// A packet that cannot be sent is dropped.
    fn send(&mut self, peer: Peer, packet: Vec<u8>);
    /// Replaces the relay's socket.
    fn open_relay(&mut self, url: String);
    fn send_relayed(&mut self, frame: Vec<u8>);
    /// Replaces the spectator channel's socket.
    fn open_spectator_channel(&mut self, url: String);
    fn send_to_spectators(&mut self, frame: Vec<u8>);
    fn close_spectator_channel(&mut self);
    /// The answer comes as `MailboxAnswered`.
    fn post(&mut self, url: String, body: String);
    fn poll(&mut self, context: &mut Context) -> Poll<TransportEvent>;
    /// What the server calls a peer.
    fn name(&self, peer: Peer) -> String;
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
    /// Whether the player is looking at something else.
    fn is_hidden(&self) -> bool;
}
