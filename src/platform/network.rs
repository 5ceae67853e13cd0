//! The way to rooms: the real `Transport`, over HTTP, matchbox and the relay.

use std::task::{Context, Poll};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use futures::FutureExt;
use futures::channel::oneshot;
use futures::future::LocalBoxFuture;
use futures_timer::Delay;

use super::relay::RelaySocket;
use super::socket::{self, Socket};
use super::{Finder, Launch, Waker};
use janggi_online::{
    Connection, Ice, Lookup, LookupError, Membership, Peer, Room, RoomCode, ServerUrl, Summary,
    Token, Transport, TransportEvent, Venue, Watcher, check_mailbox,
};

const TICK: Duration = Duration::from_millis(500);

pub trait RoomNetwork: Send + Sync {
    /// Where a room is created when no server is set.
    fn own_venue(&self) -> Option<Venue>;
    fn may_contact(&self, server: &ServerUrl) -> bool;
    /// Keeps a room connected until it is left.
    fn connect(&self, room: Room, venue: Venue);
    /// The same for a room that is watched.
    fn watch(&self, watcher: Watcher, server: ServerUrl);
    /// Finds out whether a server has rooms at all.
    fn probe(&self, server: ServerUrl) -> oneshot::Receiver<Option<LookupError>>;
    /// Looks in a room's mailbox without entering it.
    fn check_mailbox(
        &self,
        code: RoomCode,
        server: ServerUrl,
        membership: Membership,
    ) -> oneshot::Receiver<Option<Summary>>;
}

#[derive(Resource, Deref)]
pub struct Networking(pub Box<dyn RoomNetwork>);

pub(super) struct RealNetwork {
    pub launch: Launch,
    pub waker: Waker,
}

impl RoomNetwork for RealNetwork {
    fn own_venue(&self) -> Option<Venue> {
        super::own_venue(&self.launch)
    }

    fn may_contact(&self, server: &ServerUrl) -> bool {
        super::may_contact(server)
    }

    fn connect(&self, room: Room, venue: Venue) {
        let (launch, waker) = (self.launch.clone(), self.waker.clone());
        super::spawn(move || {
            let transport = Sockets::new(Finder::new(room.code, &venue, room.seat_key(), &launch));
            Connection::new(room, transport).run(move |is_awaited| {
                super::flag_turn(is_awaited);
                waker.wake();
            })
        });
    }

    fn watch(&self, watcher: Watcher, server: ServerUrl) {
        let waker = self.waker.clone();
        // Nothing waits for its end.
        drop(self.ask_about_server(server, |finder| {
            watcher.run(Sockets::new(finder), move || waker.wake())
        }));
    }

    fn probe(&self, server: ServerUrl) -> oneshot::Receiver<Option<LookupError>> {
        self.ask_about_server(server, |finder| async move { finder.look_up().await.err() })
    }

    fn check_mailbox(
        &self,
        code: RoomCode,
        server: ServerUrl,
        membership: Membership,
    ) -> oneshot::Receiver<Option<Summary>> {
        self.ask(code, server, membership.seat_key(), move |finder| {
            check_mailbox(code, membership, Sockets::new(finder))
        })
    }
}

impl RealNetwork {
    fn ask_about_server<F: Future<Output: Send + 'static> + 'static>(
        &self,
        server: ServerUrl,
        errand: impl FnOnce(Finder) -> F + Send + 'static,
    ) -> oneshot::Receiver<F::Output> {
        // Any room will do, and nobody has this one.
        self.ask(RoomCode::from_random(0), server, Token(0).to_string(), errand)
    }

    /// Runs one errand at a server, and asks for a frame when it is done.
    fn ask<F: Future<Output: Send + 'static> + 'static>(
        &self,
        code: RoomCode,
        server: ServerUrl,
        seat_key: String,
        errand: impl FnOnce(Finder) -> F + Send + 'static,
    ) -> oneshot::Receiver<F::Output> {
        let (launch, waker) = (self.launch.clone(), self.waker.clone());
        let (reply, answer) = oneshot::channel();
        super::spawn(move || async move {
            let finder = Finder::new(code, &Venue::Server(server), seat_key, &launch);
            reply.send(errand(finder).await).ok();
            waker.wake();
        });
        answer
    }
}

struct Sockets {
    finder: Finder,
    started: Instant,
    timer: Delay,
    lookup: Option<LocalBoxFuture<'static, Lookup>>,
    post: Option<LocalBoxFuture<'static, (u16, String)>>,
    socket: Option<Socket>,
    relay: Option<RelaySocket>,
    spectator_channel: Option<RelaySocket>,
}

impl Sockets {
    fn new(finder: Finder) -> Sockets {
        let (started, timer) = (Instant::now(), Delay::new(Duration::ZERO));
        let (lookup, post, socket, relay, spectator_channel) = Default::default();
        Sockets { finder, started, timer, lookup, post, socket, relay, spectator_channel }
    }
}

/// Takes the future out once it is done.
fn finish<T>(future: &mut Option<LocalBoxFuture<T>>, context: &mut Context) -> Option<T> {
    let Poll::Ready(output) = future.as_mut()?.poll_unpin(context) else { return None };
    *future = None;
    Some(output)
}

/// `Some(None)` when the socket has closed, which takes it out.
fn next_frame(socket: &mut Option<RelaySocket>, context: &mut Context) -> Option<Option<Vec<u8>>> {
    let Poll::Ready(frame) = socket.as_mut()?.poll(context) else { return None };
    socket.take_if(|_| frame.is_none());
    Some(frame)
}

impl Transport for Sockets {
    fn look_up(&mut self) {
        self.lookup = Some(self.finder.look_up());
    }

    fn has_web_rtc(&self) -> bool {
        super::has_web_rtc()
    }

    fn dial(&mut self, url: String, ice: Ice) {
        // The old one's connections are closed before the new one makes any.
        self.hang_up();
        self.socket = Some(Socket::open(url, ice));
    }

    fn hang_up(&mut self) {
        self.socket = None;
    }

    fn send(&mut self, peer: Peer, packet: Vec<u8>) {
        if let Some(socket) = &mut self.socket {
            socket.send(peer, packet);
        }
    }

    fn open_relay(&mut self, url: String) {
        self.relay = Some(RelaySocket::open(url));
    }

    fn send_relayed(&mut self, frame: Vec<u8>) {
        if let Some(relay) = &self.relay {
            relay.send(frame);
        }
    }

    fn open_spectator_channel(&mut self, url: String) {
        self.spectator_channel = Some(RelaySocket::open(url));
    }

    fn send_to_spectators(&mut self, frame: Vec<u8>) {
        if let Some(spectator_channel) = &self.spectator_channel {
            spectator_channel.send(frame);
        }
    }

    fn close_spectator_channel(&mut self) {
        self.spectator_channel = None;
    }

    fn post(&mut self, url: String, body: String) {
        self.post = Some(super::post(url, body).boxed_local());
    }

    fn poll(&mut self, context: &mut Context) -> Poll<TransportEvent> {
        if self.timer.poll_unpin(context).is_ready() {
            self.timer = Delay::new(TICK);
            return Poll::Ready(TransportEvent::Tick);
        }
        if let Some(lookup) = finish(&mut self.lookup, context) {
            return Poll::Ready(TransportEvent::LookedUp(lookup));
        }
        if let Some((status, body)) = finish(&mut self.post, context) {
            return Poll::Ready(TransportEvent::MailboxAnswered(status, body));
        }
        if let Some(frame) = next_frame(&mut self.relay, context) {
            return Poll::Ready(frame.map_or(TransportEvent::RelayClosed, TransportEvent::Relayed));
        }
        if let Some(frame) = next_frame(&mut self.spectator_channel, context) {
            let event = frame.map_or(TransportEvent::SpectatorsClosed, TransportEvent::Spectators);
            return Poll::Ready(event);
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
