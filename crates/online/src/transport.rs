//! The network and the timer, as a room uses them.

use std::task::{Context, Poll};
use std::time::Duration;

use super::{Directions, Ice, LookupError, RoomInfo, ServerUrl};

/// Names one WebRTC connection to another device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peer(pub u128);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Socket {
    Relay,
    Spectators,
}

/// What a lookup learns.
pub struct Found {
    pub server: ServerUrl,
    pub info: RoomInfo,
    pub directions: Directions,
    pub has_web_rtc: bool,
}

pub type Lookup = Result<Found, LookupError>;

/// What cannot be sent is dropped.
pub enum Request {
    /// With the room's name and the seat's key.
    LookUp(String, String),
    /// Replaces the signalling socket.
    Dial(String, Ice),
    /// Closes it, with all its connections.
    HangUp,
    Packet(Peer, Vec<u8>),
    /// Replaces that socket.
    Open(Socket, String),
    Frame(Socket, Vec<u8>),
    Close(Socket),
    /// With the URL and the body.
    Post(String, String),
}

pub enum TransportEvent {
    Timeout,
    /// Whether the player is looking at something else.
    Hidden(bool),
    LookedUp(Lookup),
    Connected(Peer),
    /// Perhaps only from the server.
    Disconnected(Peer),
    Packet(Peer, Vec<u8>),
    /// The signalling socket has ended, with all its connections.
    HungUp,
    Frame(Socket, Vec<u8>),
    Closed(Socket),
    /// The status and the body. Status 0 stands for no reply.
    Posted(u16, String),
}

pub trait Transport {
    fn send(&mut self, request: Request);
    /// Replaces the time at which `Timeout` comes.
    fn wake_at(&mut self, time: Duration);
    fn poll(&mut self, context: &mut Context) -> Poll<TransportEvent>;
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}
