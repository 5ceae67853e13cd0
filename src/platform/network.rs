//! The way to rooms: the real `Transport`, over HTTP, matchbox and the relay.

use std::task::{Context, Poll};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use futures::FutureExt;
use futures::channel::oneshot;
use futures::future::LocalBoxFuture;
use futures_timer::Delay;

use super::driver::{Driver, WatchDriver};
use super::relay::RelaySocket;
use super::socket::Socket;
use super::{Finder, Launch, Waker};
use janggi_online::{
    Event, Lookup, LookupError, Request, RoomCode, ServerUrl, Token, Transport, TransportEvent,
    Venue,
};

/// No timer can be set for ever.
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

pub trait RoomNetwork: Send + Sync {
    /// Where a room is created when no server is set.
    fn own_venue(&self) -> Option<Venue>;
    fn may_contact(&self, server: &ServerUrl) -> bool;
    /// Runs a room until it is done. `is_shown` is whether the player is in it.
    fn run(&self, driver: Driver, code: RoomCode, venue: Venue, is_shown: bool);
    fn watch(&self, driver: WatchDriver, server: ServerUrl);
    /// Finds out whether a server has rooms at all.
    fn probe(&self, server: ServerUrl) -> oneshot::Receiver<Option<LookupError>>;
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

    fn run(&self, driver: Driver, code: RoomCode, venue: Venue, is_shown: bool) {
        let (launch, waker) = (self.launch.clone(), self.waker.clone());
        super::spawn(move || async move {
            let on_event = |event: &Event| match event {
                Event::Changed(view) if is_shown => {
                    super::flag_turn(view.is_awaited());
                    waker.wake();
                }
                Event::Changed(_) => {}
                _ => waker.wake(),
            };
            driver.run(Sockets::new(Finder::new(code, &venue, &launch)), on_event).await;
            if is_shown {
                super::flag_turn(false);
            }
        });
    }

    fn watch(&self, driver: WatchDriver, server: ServerUrl) {
        let (launch, waker) = (self.launch.clone(), self.waker.clone());
        super::spawn(move || {
            driver.run(Sockets::new(any_room(server, &launch)), move || waker.wake())
        });
    }

    fn probe(&self, server: ServerUrl) -> oneshot::Receiver<Option<LookupError>> {
        let (launch, waker) = (self.launch.clone(), self.waker.clone());
        let (reply, answer) = oneshot::channel();
        super::spawn(move || async move {
            let lookup = any_room(server, &launch).look_up("0".to_owned(), Token(0).to_string());
            reply.send(lookup.await.err()).ok();
            waker.wake();
        });
        answer
    }
}

/// For a question about the server itself.
fn any_room(server: ServerUrl, launch: &Launch) -> Finder {
    Finder::new(RoomCode::from_random(0), &Venue::Server(server), launch)
}

struct Sockets {
    finder: Finder,
    started: Instant,
    /// With the time that it is set for.
    timer: Option<(Delay, Duration)>,
    is_hidden: bool,
    visibility_change: LocalBoxFuture<'static, ()>,
    lookup: Option<LocalBoxFuture<'static, Lookup>>,
    post: Option<LocalBoxFuture<'static, (u16, String)>>,
    signalling: Option<Socket>,
    /// The relay's and the spectator channel's.
    sockets: [Option<RelaySocket>; 2],
}

impl Sockets {
    fn new(finder: Finder) -> Sockets {
        let (started, timer) = (Instant::now(), Some((Delay::new(Duration::ZERO), Duration::ZERO)));
        let (is_hidden, lookup, post, signalling, sockets) = Default::default();
        let visibility_change = super::visibility_change().boxed_local();
        Sockets {
            finder,
            started,
            timer,
            is_hidden,
            visibility_change,
            lookup,
            post,
            signalling,
            sockets,
        }
    }
}

/// Takes the future out once it is done.
fn finish<T>(future: &mut Option<LocalBoxFuture<T>>, context: &mut Context) -> Option<T> {
    let Poll::Ready(output) = future.as_mut()?.poll_unpin(context) else { return None };
    *future = None;
    Some(output)
}

impl Transport for Sockets {
    fn send(&mut self, request: Request) {
        match request {
            Request::LookUp(name, key) => self.lookup = Some(self.finder.look_up(name, key)),
            Request::Dial(url, ice) => {
                // The old one's connections are closed before the new one makes any.
                self.signalling = None;
                self.signalling = Some(Socket::open(url, ice));
            }
            Request::HangUp => self.signalling = None,
            Request::Packet(peer, packet) => {
                if let Some(socket) = &mut self.signalling {
                    socket.send(peer, packet);
                }
            }
            Request::Open(kind, url) => self.sockets[kind as usize] = Some(RelaySocket::open(url)),
            Request::Frame(kind, frame) => {
                if let Some(socket) = &self.sockets[kind as usize] {
                    socket.send(frame);
                }
            }
            Request::Close(kind) => self.sockets[kind as usize] = None,
            Request::Post(url, body) => self.post = Some(super::post(url, body).boxed_local()),
        }
    }

    fn wake_at(&mut self, time: Duration) {
        if self.timer.as_ref().is_none_or(|timer| timer.1 != time) {
            // A browser's timer counts whole milliseconds, and must not come early.
            let wait = time.saturating_sub(self.now()).min(LONGEST_WAIT) + Duration::from_millis(1);
            self.timer = Some((Delay::new(wait), time));
        }
    }

    fn poll(&mut self, context: &mut Context) -> Poll<TransportEvent> {
        while self.visibility_change.poll_unpin(context).is_ready() {
            self.visibility_change = super::visibility_change().boxed_local();
        }
        if self.is_hidden != super::is_hidden() {
            self.is_hidden = !self.is_hidden;
            return Poll::Ready(TransportEvent::Hidden(self.is_hidden));
        } else if self.timer.take_if(|timer| timer.0.poll_unpin(context).is_ready()).is_some() {
            return Poll::Ready(TransportEvent::Timeout);
        } else if let Some(lookup) = finish(&mut self.lookup, context) {
            return Poll::Ready(TransportEvent::LookedUp(lookup));
        } else if let Some((status, body)) = finish(&mut self.post, context) {
            return Poll::Ready(TransportEvent::Posted(status, body));
        }
        for kind in [janggi_online::Socket::Relay, janggi_online::Socket::Spectators] {
            let socket = &mut self.sockets[kind as usize];
            if let Some(Poll::Ready(frame)) = socket.as_mut().map(|it| it.poll(context)) {
                socket.take_if(|_| frame.is_none());
                let closed = TransportEvent::Closed(kind);
                return Poll::Ready(
                    frame.map_or(closed, |frame| TransportEvent::Frame(kind, frame)),
                );
            }
        }
        let event = self.signalling.as_mut().map_or(Poll::Pending, |socket| socket.poll(context));
        self.signalling.take_if(|_| matches!(event, Poll::Ready(TransportEvent::HungUp)));
        event
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}
