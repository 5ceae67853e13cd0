//! The loop that keeps a room connected. It runs apart from the frames, which a hidden tab stops.

use std::future::poll_fn;
use std::task::{Context, Poll};
use std::time::Duration;

use super::room::RoomState;
use super::{Directions, Ice, Incident, LookupError, Room, RoomInfo, Seat, ServerUrl, Status};

/// For the last messages to get out before the socket is dropped.
const LINGER: Duration = Duration::from_secs(1);

/// Names one connection to another device.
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
    /// The socket has ended, with all its connections.
    Closed,
}

/// The network and the clock, as one room uses them.
pub trait Transport {
    /// Asks the server about the room. The answer comes as `LookedUp`.
    fn look_up(&mut self);
    /// Replaces the socket.
    fn dial(&mut self, url: String, ice: Ice);
    /// A packet that cannot be sent is dropped.
    fn send(&mut self, peer: Peer, packet: Vec<u8>);
    fn poll(&mut self, context: &mut Context) -> Poll<TransportEvent>;
    /// What the server calls a peer.
    fn name(&self, peer: Peer) -> String;
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
    /// Whether the player is looking at something else.
    fn is_hidden(&self) -> bool;
}

pub struct Connection<T> {
    room: Room,
    transport: T,
    is_looking_up: bool,
}

impl<T: Transport> Connection<T> {
    pub fn new(room: Room, transport: T) -> Connection<T> {
        Connection { room, transport, is_looking_up: false }
    }

    /// Runs until the room is left. `changed` is called whenever its view may differ, with whether
    /// the game now waits for this player.
    pub async fn run(mut self, changed: impl Fn(bool)) {
        let room = self.room.clone();
        let mut shown = None;
        loop {
            let event = poll_fn(|context| self.poll(context)).await;
            let mut state = room.lock();
            self.handle(event, &mut state);
            if state.has_left() {
                break;
            }
            let summary = Some((
                (state.status(), state.session.revision(), state.session.may_act()),
                (state.incidents.len(), state.directions.clone()),
            ));
            let must_end = must_give_way(&state);
            if shown != summary {
                shown = summary;
                let is_awaited = state.session.series().is_some_and(|it| it.awaits(room.seat));
                drop(state);
                changed(is_awaited);
            }
            if must_end {
                break;
            }
        }
        changed(false);
        let end = self.transport.now() + LINGER;
        while self.transport.now() < end {
            poll_fn(|context| self.transport.poll(context)).await;
        }
    }

    fn poll(&mut self, context: &mut Context) -> Poll<TransportEvent> {
        let mut state = self.room.lock();
        state.connection = Some(context.waker().clone());
        if std::mem::take(&mut state.has_news) {
            return Poll::Ready(TransportEvent::Tick);
        }
        drop(state);
        self.transport.poll(context)
    }

    fn handle(&mut self, event: TransportEvent, state: &mut RoomState) {
        let now = self.transport.now();
        state.session.tick(now);
        state.session.set_away(self.transport.is_hidden());
        let wants_lookup =
            state.dialer.wants_lookup(state.session.contact(), now) && !state.has_left();
        match event {
            TransportEvent::Tick => {
                if wants_lookup && !self.is_looking_up {
                    self.is_looking_up = true;
                    self.transport.look_up();
                }
            }
            TransportEvent::LookedUp(lookup) => {
                self.is_looking_up = false;
                // The friend may have connected while the server was being asked.
                if wants_lookup {
                    self.dial_if_needed(lookup, state, now);
                }
            }
            TransportEvent::Connected(peer) => state.session.connected(peer),
            TransportEvent::Disconnected(peer) => state.session.doubt(peer),
            TransportEvent::Packet(peer, packet) => {
                if let Err(violation) = state.session.receive(peer, &packet) {
                    state.report(Incident::Peer(violation));
                }
            }
            TransportEvent::Closed => {
                state.session.hung_up();
                state.dialer.socket_ended();
            }
        }
        state.save_changes();
        if state.status() != Status::Elsewhere {
            for (peer, packet) in state.session.outgoing() {
                self.transport.send(peer, packet);
            }
        }
    }

    fn dial_if_needed(&mut self, lookup: Lookup, state: &mut RoomState, now: Duration) {
        let silent = state.session.silent_peer().map(|peer| self.transport.name(peer));
        let info = lookup.as_ref().map(|found| &found.info).map_err(|&error| error);
        let must_dial = state.dialer.looked_up(info, silent.as_deref(), now);
        let Ok(Found { server, info, directions }) = lookup else { return };
        state.directions = Some(directions);
        if must_dial {
            state.session.hung_up();
            let url = server.socket(self.room.code, &state.membership.seat_key());
            self.transport.dial(url, info.ice);
        }
    }
}

/// A visitor who cannot play frees the server's seat, so that it never keeps an owner out.
fn must_give_way(state: &RoomState) -> bool {
    let is_visitor = state.membership.seat == Seat::Guest && !state.membership.is_paired();
    match state.status() {
        Status::Elsewhere => true,
        Status::Full | Status::UpdateHere | Status::UpdateThere => is_visitor,
        _ => false,
    }
}
