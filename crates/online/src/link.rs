//! One connection to another device: agreeing on a version, and noticing when it has died.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::channel::{Channel, PeerRole};
use super::clock::Clock;
use super::json::encode;
use super::message::Message;
use super::replica::Replica;
use super::tunnel::{Handshake, HandshakeStep};
use super::wire::VERSION;
use super::{Peer, Status, Token, Violation};

/// Larger packets do not cross every pair of WebRTC stacks.
const MAX_PACKET: usize = 16_000;
const PING_DIRECT: Duration = Duration::from_secs(2);
/// The server says at once when a socket closes, and pays for every ping.
const PING_RELAYED: Duration = Duration::from_secs(6);
/// After this long without an answer, another transport is preferred.
const SLOW: Duration = Duration::from_millis(900);
const PATIENCE: Duration = Duration::from_secs(8);
/// Once WebRTC says that a peer has gone, which it also says when only signalling has.
const PATIENCE_IN_DOUBT: Duration = Duration::from_secs(3);
const TIME_TO_GREET: Duration = Duration::from_secs(3);

/// Names one connection, and differs each time that someone connects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Direct(Peer),
    Relayed(u32),
}

impl Route {
    pub fn is_direct(self) -> bool {
        matches!(self, Route::Direct(_))
    }
}

/// The first message, in every version.
#[derive(Serialize, Deserialize)]
struct Versions {
    versions: Vec<u32>,
}

enum Stage {
    /// With a secret seed.
    Versions(Token),
    Handshake(Handshake),
    Open(Box<Channel>),
    Ended,
}

/// What a packet leaves for the session to do.
pub enum Received {
    Nothing,
    /// The link has ended, for this reason.
    Absence(Status),
    Message(Message),
}

pub struct Link {
    pub route: Route,
    stage: Stage,
    /// Whether the other's player is looking at something else.
    pub is_away: bool,
    told_away: Option<bool>,
    opened: Duration,
    heard: Duration,
    /// Since when an answer is due.
    asked: Option<Duration>,
    has_pinged: bool,
    patience: Duration,
    outbox: Vec<Vec<u8>>,
}

impl Link {
    pub fn new(route: Route, seed: Token, now: Duration) -> Link {
        Link {
            route,
            stage: Stage::Versions(seed),
            is_away: false,
            told_away: None,
            opened: now,
            heard: now,
            asked: None,
            has_pinged: false,
            patience: PATIENCE,
            outbox: vec![encode(&Versions { versions: vec![VERSION] })],
        }
    }

    pub fn channel(&self) -> Option<&Channel> {
        if let Stage::Open(channel) = &self.stage { Some(channel) } else { None }
    }

    pub fn channel_mut(&mut self) -> Option<&mut Channel> {
        if let Stage::Open(channel) = &mut self.stage { Some(channel) } else { None }
    }

    /// The secret that the other end has proved, if it is the friend.
    pub fn secret(&self) -> Option<Token> {
        if let PeerRole::Friend(secret) = self.channel()?.role { Some(secret) } else { None }
    }

    /// Whether the device that plays the other seat is at the other end, and answers.
    pub fn is_live(&self, me: &Replica, clock: &Clock) -> bool {
        let plays = self
            .channel()
            .is_some_and(|it| it.device_epoch >= Some(me.peer_state.friend.device_epoch));
        plays && self.secret().is_some() && !self.is_dead(clock)
    }

    /// Whether it is new, and who is there is not yet known.
    pub fn is_greeting(&self, clock: &Clock) -> bool {
        let is_stranger = self.channel().is_some_and(|it| matches!(it.role, PeerRole::Stranger(_)));
        !is_stranger && !clock.has_reached(self.opened + TIME_TO_GREET)
    }

    pub fn is_slow(&self, clock: &Clock) -> bool {
        self.asked.is_some_and(|asked| clock.has_reached(asked + SLOW))
    }

    pub fn is_dead(&self, clock: &Clock) -> bool {
        self.asked.is_some_and(|asked| clock.has_reached(asked + self.patience))
    }

    pub fn expect_answer(&mut self, now: Duration) {
        self.asked.get_or_insert(now);
    }

    pub fn doubt(&mut self, now: Duration) {
        self.patience = PATIENCE_IN_DOUBT;
        self.ping(now);
    }

    /// It was this side that slept, so the other has had no time to answer.
    pub fn excuse(&mut self, pause: Duration) {
        self.asked = self.asked.map(|asked| asked + pause);
    }

    pub fn tick(&mut self, clock: &Clock) {
        let interval = if self.route.is_direct() { PING_DIRECT } else { PING_RELAYED };
        if !self.has_pinged && (clock.has_reached(self.heard + interval) || self.is_slow(clock)) {
            self.ping(clock.now);
        }
    }

    fn ping(&mut self, now: Duration) {
        self.has_pinged = true;
        self.expect_answer(now);
        self.tell(Message::Ping);
    }

    pub fn say_goodbye(&mut self) {
        if self.secret().is_some() {
            self.tell(Message::Goodbye);
        }
    }

    fn tell(&mut self, message: Message) {
        if let Some(channel) = self.channel_mut() {
            channel.send(&message);
        }
    }

    /// Tells the friend whether this player is away, unless they know.
    pub fn share_away(&mut self, is_away: bool) {
        if self.secret().is_none() {
            self.told_away = None;
        } else if self.told_away.replace(is_away) != Some(is_away) {
            self.tell(Message::Away(is_away));
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.stage, Stage::Ended)
    }

    pub fn outgoing(&mut self) -> Vec<Vec<u8>> {
        let encrypted = self.channel_mut().map(Channel::outgoing).unwrap_or_default();
        self.outbox.drain(..).chain(encrypted).collect()
    }

    pub fn receive(&mut self, packet: &[u8], now: Duration) -> Result<Received, Violation> {
        if packet.len() > MAX_PACKET {
            return Err(Violation::Oversized);
        }
        let message = self.channel_mut().map(|channel| channel.open(packet)).transpose()?;
        (self.heard, self.asked, self.has_pinged, self.patience) = (now, None, false, PATIENCE);
        match (message, &self.stage) {
            (Some(message), _) => Ok(message.map_or(Received::Nothing, |it| self.hear(it))),
            (None, &Stage::Versions(seed)) => self.check_version(packet, seed),
            (None, _) => self.open_tunnel(packet),
        }
    }

    fn check_version(&mut self, packet: &[u8], seed: Token) -> Result<Received, Violation> {
        self.stage = Stage::Ended;
        let Versions { versions } =
            serde_json::from_slice(packet).map_err(|_| Violation::Garbled)?;
        if !versions.contains(&VERSION) {
            let is_newer = versions.iter().any(|&version| version > VERSION);
            return Ok(self.end(if is_newer { Status::UpdateHere } else { Status::UpdateThere }));
        }
        let (handshake, first) = Handshake::begin(seed).map_err(|_| Violation::Garbled)?;
        self.outbox.push(first);
        self.stage = Stage::Handshake(handshake);
        Ok(Received::Nothing)
    }

    fn open_tunnel(&mut self, packet: &[u8]) -> Result<Received, Violation> {
        if let Stage::Handshake(handshake) = std::mem::replace(&mut self.stage, Stage::Ended) {
            self.stage = match handshake.receive(packet).map_err(|_| Violation::Garbled)? {
                HandshakeStep::Waiting(handshake) => Stage::Handshake(handshake),
                HandshakeStep::Open(tunnel, reply) => {
                    self.outbox.extend(reply);
                    Stage::Open(Box::new(Channel::new(tunnel)))
                }
            };
        }
        Ok(Received::Nothing)
    }

    fn hear(&mut self, message: Message) -> Received {
        match message {
            Message::Ping => self.tell(Message::Pong),
            Message::Away(is_away) => self.is_away = is_away,
            Message::Goodbye if self.secret().is_some() => return self.end(Status::Left),
            message => return Received::Message(message),
        }
        Received::Nothing
    }

    fn end(&mut self, absence: Status) -> Received {
        self.stage = Stage::Ended;
        Received::Absence(absence)
    }
}
