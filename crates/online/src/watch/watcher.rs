//! The room that is being watched, and the loop that keeps it connected.

use std::future::poll_fn;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Spectacle;
use super::audience::Audience;
use crate::WatchKey;
use crate::relay::{Chore, Relay};
use crate::wire::Frame;
use crate::{LookupError, ServerUrl, Token, Transport, TransportEvent};

const BETWEEN_LOOKUPS: Duration = Duration::from_secs(5);
/// Before asking again for a place, or whether the server has been updated.
const LONG_WAIT: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "testing", derive(strum::VariantArray))]
pub enum WatchStatus {
    Connecting,
    Live,
    /// Neither player is there.
    Deserted,
    Reconnecting,
    Full,
    /// The players have ended the link.
    Closed,
    UpdateHere,
    UpdateServer,
    Unreachable,
    NoServer,
    Busy,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WatchView {
    pub status: WatchStatus,
    /// Once a player has been heard.
    pub spectacle: Option<Spectacle>,
}

struct State {
    view: WatchView,
    has_left: bool,
}

#[derive(Clone)]
pub struct Watcher {
    pub key: WatchKey,
    /// What the server knows this window by.
    name: Token,
    state: Arc<Mutex<State>>,
}

impl Watcher {
    /// The name must be random.
    pub fn new(key: WatchKey, name: Token) -> Watcher {
        let view = WatchView { status: WatchStatus::Connecting, spectacle: None };
        Watcher { key, name, state: Arc::new(Mutex::new(State { view, has_left: false })) }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn view(&self) -> WatchView {
        self.lock().view.clone()
    }

    #[cfg(feature = "testing")]
    pub fn pretend(&self, status: WatchStatus) {
        self.lock().view.status = status;
    }

    /// Ends the connection.
    pub fn leave(&self) {
        self.lock().has_left = true;
    }

    /// Runs until the room is left, or the link is ended. `changed` is called when the view has.
    pub async fn run(self, mut transport: impl Transport, changed: impl Fn()) {
        let mut visit = Visit {
            audience: Audience::new(self.key),
            name: self.name,
            server: None,
            socket: Relay::default(),
            is_looking_up: false,
            next_try: Duration::ZERO,
            obstacle: None,
        };
        while !visit.audience.is_closed {
            let event = poll_fn(|context| transport.poll(context)).await;
            if self.lock().has_left {
                return;
            }
            visit.hear(event, transport.now());
            visit.tend(&mut transport);
            let view =
                WatchView { status: visit.status(), spectacle: visit.audience.shown.clone() };
            if std::mem::replace(&mut self.lock().view, view.clone()) != view {
                changed();
            }
        }
    }
}

struct Visit {
    audience: Audience,
    name: Token,
    /// Once it has answered, and for as long as its sockets open.
    server: Option<ServerUrl>,
    socket: Relay,
    is_looking_up: bool,
    next_try: Duration,
    obstacle: Option<WatchStatus>,
}

impl Visit {
    fn status(&self) -> WatchStatus {
        let audience = &self.audience;
        match self.obstacle {
            _ if audience.is_closed => WatchStatus::Closed,
            _ if audience.hears_player() => WatchStatus::Live,
            Some(obstacle) => obstacle,
            None if self.socket.is_open() && !audience.has_socket_of_player() => {
                WatchStatus::Deserted
            }
            None if audience.shown.is_some() => WatchStatus::Reconnecting,
            None => WatchStatus::Connecting,
        }
    }

    fn hear(&mut self, event: TransportEvent, now: Duration) {
        match event {
            TransportEvent::LookedUp(lookup) => {
                self.is_looking_up = false;
                match lookup {
                    Ok(found) => self.server = Some(found.server),
                    Err(LookupError::UpdateHere) => {
                        self.wait(WatchStatus::UpdateHere, now + LONG_WAIT)
                    }
                    Err(LookupError::UpdateServer) => {
                        self.wait(WatchStatus::UpdateServer, now + LONG_WAIT)
                    }
                    Err(LookupError::Busy) => self.wait(WatchStatus::Busy, now + LONG_WAIT),
                    Err(LookupError::NoServer) => self.wait(WatchStatus::NoServer, now + LONG_WAIT),
                    Err(_) => self.wait(WatchStatus::Unreachable, now + BETWEEN_LOOKUPS),
                }
            }
            TransportEvent::Gallery(frame) => match Frame::decode(&frame) {
                Some(Frame::Beat) => {
                    self.socket.heard_beat(now);
                    self.obstacle = None;
                }
                Some(Frame::Full) => self.wait(WatchStatus::Full, now + LONG_WAIT),
                Some(Frame::Joined(id)) => self.audience.joined(id),
                Some(Frame::Left(id)) => self.audience.left(id),
                Some(Frame::Packet(id, packet)) if self.audience.receive(id, packet).is_err() => {
                    self.next_try = now + BETWEEN_LOOKUPS;
                    self.hang_up(now);
                }
                _ => {}
            },
            TransportEvent::GalleryClosed => {
                // A socket cannot say why it did not open, but a lookup can.
                if !self.socket.is_open() && now >= self.next_try {
                    self.server = None;
                    self.next_try = now + BETWEEN_LOOKUPS / 2;
                }
                self.hang_up(now);
            }
            _ => {}
        }
    }

    fn wait(&mut self, obstacle: WatchStatus, until: Duration) {
        (self.obstacle, self.next_try) = (Some(obstacle), until);
    }

    fn hang_up(&mut self, now: Duration) {
        self.socket.closed(now);
        self.audience.hung_up();
    }

    fn tend(&mut self, transport: &mut impl Transport) {
        let now = transport.now();
        if now < self.next_try {
            return;
        }
        let Some(server) = &self.server else {
            if !std::mem::replace(&mut self.is_looking_up, true) {
                transport.look_up();
            }
            return;
        };
        match self.socket.tick(now) {
            Some(Chore::Open) => {
                self.audience.hung_up();
                transport.open_gallery(server.gallery(self.audience.key.gallery, self.name, None));
            }
            Some(Chore::Beat) => transport.send_to_gallery(Frame::Beat.encode()),
            None => {}
        }
    }
}
