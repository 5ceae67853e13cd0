//! The way to rooms: the real `Transport`, over HTTP lookups and matchbox.

use std::task::{Context, Poll};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use futures::FutureExt;
use futures::channel::oneshot;
use futures::future::LocalBoxFuture;
use futures_timer::Delay;

use super::socket::{self, Socket};
use super::{Finder, Launch, Waker};
use crate::online::{
    Connection, Ice, Lookup, LookupError, Peer, Room, RoomCode, ServerUrl, Token, Transport,
    TransportEvent, Venue,
};

const TICK: Duration = Duration::from_millis(500);

pub trait Network: Send + Sync {
    /// Where a room is created when no server is set.
    fn own_venue(&self) -> Option<Venue>;
    fn may_contact(&self, server: &ServerUrl) -> bool;
    /// Keeps a room connected until it is left.
    fn connect(&self, room: Room, venue: Venue);
    /// Finds out whether a server has rooms at all.
    fn probe(&self, server: ServerUrl) -> oneshot::Receiver<Option<LookupError>>;
}

#[derive(Resource, Deref)]
pub struct Networking(pub Box<dyn Network>);

pub(super) struct RealNetwork {
    pub launch: Launch,
    pub waker: Waker,
}

impl Network for RealNetwork {
    fn own_venue(&self) -> Option<Venue> {
        super::own_venue(&self.launch)
    }

    fn may_contact(&self, server: &ServerUrl) -> bool {
        super::may_contact(server)
    }

    fn connect(&self, room: Room, venue: Venue) {
        let (launch, waker) = (self.launch.clone(), self.waker.clone());
        super::spawn(move || {
            let transport = Matchbox {
                finder: Finder::new(room.code, &venue, room.seat_key(), &launch),
                started: Instant::now(),
                timer: Delay::new(Duration::ZERO),
                lookup: None,
                socket: None,
            };
            Connection::new(room, transport).run(move |is_awaited| {
                super::flag_turn(is_awaited);
                waker.wake();
            })
        });
    }

    fn probe(&self, server: ServerUrl) -> oneshot::Receiver<Option<LookupError>> {
        let (launch, waker) = (self.launch.clone(), self.waker.clone());
        let (reply, answer) = oneshot::channel();
        super::spawn(move || async move {
            // Any room will do, and nobody has this one.
            let (code, key) = (RoomCode::from_random(0), Token(0).to_string());
            let finder = Finder::new(code, &Venue::Server(server), key, &launch);
            reply.send(finder.look_up().await.err()).ok();
            waker.wake();
        });
        answer
    }
}

struct Matchbox {
    finder: Finder,
    started: Instant,
    timer: Delay,
    lookup: Option<LocalBoxFuture<'static, Lookup>>,
    socket: Option<Socket>,
}

impl Transport for Matchbox {
    fn look_up(&mut self) {
        self.lookup = Some(self.finder.look_up());
    }

    fn dial(&mut self, url: String, ice: Ice) {
        // The old one's connections are closed before the new one makes any.
        self.socket = None;
        self.socket = Some(Socket::open(url, ice));
    }

    fn send(&mut self, peer: Peer, packet: Vec<u8>) {
        if let Some(socket) = &mut self.socket {
            socket.send(peer, packet);
        }
    }

    fn poll(&mut self, context: &mut Context) -> Poll<TransportEvent> {
        if self.timer.poll_unpin(context).is_ready() {
            self.timer = Delay::new(TICK);
            return Poll::Ready(TransportEvent::Tick);
        }
        if let Some(Poll::Ready(lookup)) = self.lookup.as_mut().map(|it| it.poll_unpin(context)) {
            self.lookup = None;
            return Poll::Ready(TransportEvent::LookedUp(lookup));
        }
        let event = self.socket.as_mut().map_or(Poll::Pending, |socket| socket.poll(context));
        if matches!(event, Poll::Ready(TransportEvent::Closed)) {
            self.socket = None;
        }
        event
    }

    fn name(&self, peer: Peer) -> String {
        socket::peer_id(peer).to_string()
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn is_hidden(&self) -> bool {
        super::is_hidden()
    }
}
