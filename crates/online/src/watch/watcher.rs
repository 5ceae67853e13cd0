//! A room that is being watched, as a state machine like `Room`.

use std::collections::VecDeque;
use std::time::Duration;

use super::WatchedRoom;
use super::receiver::UpdateReceiver;
use crate::clock::Clock;
use crate::relay::Relay;
use crate::wire::Frame;
use crate::{LookupError, Output, Request, ServerUrl, Socket, Token, TransportEvent, WatchKey};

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

pub struct Watcher {
    receiver: UpdateReceiver,
    /// What the server knows this window by.
    name: Token,
    /// Once it has answered, and for as long as its sockets open.
    server: Option<ServerUrl>,
    socket: Relay,
    is_looking_up: bool,
    next_try: Duration,
    obstacle: Option<WatchStatus>,
    clock: Clock,
    pub view: WatchView,
    outputs: VecDeque<Output<WatchView>>,
}

impl Watcher {
    /// The name must be random.
    pub fn new(key: WatchKey, name: Token) -> Watcher {
        let (server, socket, is_looking_up, next_try, obstacle, clock, outputs) =
            Default::default();
        let receiver = UpdateReceiver::new(key);
        let view = WatchView { status: WatchStatus::Connecting, watched_room: None };
        Watcher {
            receiver,
            name,
            server,
            socket,
            is_looking_up,
            next_try,
            obstacle,
            clock,
            view,
            outputs,
        }
    }

    pub fn handle(&mut self, event: TransportEvent, now: Duration) {
        self.clock.set(now);
        self.hear(event, now);
        while let Some(request) = self.next_request() {
            self.outputs.push_back(Output::Send(request));
        }
        let view = WatchView { status: self.status(), watched_room: self.receiver.shown.clone() };
        if std::mem::replace(&mut self.view, view.clone()) != view {
            self.outputs.push_back(Output::Event(view));
        }
        let wake = Output::WakeAt(self.clock.deadline());
        self.outputs.push_back(if self.receiver.is_closed { Output::Done } else { wake });
    }

    pub fn poll(&mut self) -> Option<Output<WatchView>> {
        self.outputs.pop_front()
    }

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
            TransportEvent::Frame(_, frame) => match Frame::decode(&frame) {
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
            TransportEvent::Closed(_) => {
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

    fn next_request(&mut self) -> Option<Request> {
        let channel = self.receiver.key.spectator_channel;
        if !self.clock.has_reached(self.next_try) || self.is_looking_up {
            return None;
        }
        let Some(server) = &self.server else {
            self.is_looking_up = true;
            return Some(Request::LookUp(channel.to_string(), self.name.to_string()));
        };
        let url = || server.spectator_channel(channel, self.name, None);
        let request = self.socket.tend(Socket::Spectators, url, &self.clock)?;
        if matches!(request, Request::Open(..)) {
            self.receiver.hung_up();
        }
        Some(request)
    }
}
