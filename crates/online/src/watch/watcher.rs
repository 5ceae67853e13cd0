//! The room that is being watched, and the loop that keeps it connected.

use std::future::poll_fn;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::WatchedRoom;
use super::receiver::UpdateReceiver;
use crate::WatchKey;
use crate::relay::{Relay, SocketAction};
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
    pub watched_room: Option<WatchedRoom>,
}

struct WatcherState {
    view: WatchView,
    has_left: bool,
}

#[derive(Clone)]
pub struct Watcher {
    pub key: WatchKey,
    /// What the server knows this window by.
    name: Token,
    state: Arc<Mutex<WatcherState>>,
}

impl Watcher {
    /// The name must be random.
    pub fn new(key: WatchKey, name: Token) -> Watcher {
        let view = WatchView { status: WatchStatus::Connecting, watched_room: None };
        Watcher { key, name, state: Arc::new(Mutex::new(WatcherState { view, has_left: false })) }
    }

    fn lock(&self) -> MutexGuard<'_, WatcherState> {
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
        let mut visit = WatchLoop {
            receiver: UpdateReceiver::new(self.key),
            name: self.name,
            server: None,
            socket: Relay::default(),
            is_looking_up: false,
            next_try: Duration::ZERO,
            obstacle: None,
        };
        while !visit.receiver.is_closed {
            let event = poll_fn(|context| transport.poll(context)).await;
            if self.lock().has_left {
                return;
            }
            visit.hear(event, transport.now());
            visit.tend(&mut transport);
            let view =
                WatchView { status: visit.status(), watched_room: visit.receiver.shown.clone() };
            if std::mem::replace(&mut self.lock().view, view.clone()) != view {
                changed();
            }
        }
    }
}

struct WatchLoop {
    receiver: UpdateReceiver,
    name: Token,
    /// Once it has answered, and for as long as its sockets open.
    server: Option<ServerUrl>,
    socket: Relay,
    is_looking_up: bool,
    next_try: Duration,
    obstacle: Option<WatchStatus>,
}

impl WatchLoop {
    fn status(&self) -> WatchStatus {
        let receiver = &self.receiver;
        match self.obstacle {
            _ if receiver.is_closed => WatchStatus::Closed,
            _ if receiver.hears_player() => WatchStatus::Live,
            Some(obstacle) => obstacle,
            None if self.socket.is_open() && !receiver.has_socket_of_player() => {
                WatchStatus::Deserted
            }
            None if receiver.shown.is_some() => WatchStatus::Reconnecting,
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
            TransportEvent::Spectators(frame) => match Frame::decode(&frame) {
                Some(Frame::Beat) => {
                    self.socket.heard_beat(now);
                    self.obstacle = None;
                }
                Some(Frame::Full) => self.wait(WatchStatus::Full, now + LONG_WAIT),
                Some(Frame::Joined(id)) => self.receiver.joined(id),
                Some(Frame::Left(id)) => self.receiver.left(id),
                Some(Frame::Packet(id, packet)) if self.receiver.receive(id, packet).is_err() => {
                    self.next_try = now + BETWEEN_LOOKUPS;
                    self.hang_up(now);
                }
                _ => {}
            },
            TransportEvent::SpectatorsClosed => {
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
        self.receiver.hung_up();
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
            Some(SocketAction::Open) => {
                self.receiver.hung_up();
                transport.open_spectator_channel(server.spectator_channel(
                    self.receiver.key.spectator_channel,
                    self.name,
                    None,
                ));
            }
            Some(SocketAction::Beat) => transport.send_to_spectators(Frame::Beat.encode()),
            None => {}
        }
    }
}
