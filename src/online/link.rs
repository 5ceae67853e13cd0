//! One connection to another device: agreeing on a version, and noticing when it has died.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::channel::{Channel, Role};
use super::message::{Message, decode, encode};
use super::replica::Replica;
use super::tunnel::{Opening, Step};
use super::v1::{self, Admission};
use super::{Contact, Peer, Token, Violation};

/// Larger packets do not cross every pair of WebRTC stacks.
const MAX_PACKET: usize = 16_000;
const PING_DIRECT: Duration = Duration::from_secs(2);
/// The server says at once when a socket closes, and pays for every ping.
const PING_RELAYED: Duration = Duration::from_secs(6);
/// After this long without an answer, another road is preferred.
const SLOW: Duration = Duration::from_millis(900);
const PATIENCE: Duration = Duration::from_secs(8);
/// Once WebRTC says that a peer has gone, which it also says when only signalling has.
pub const PATIENCE_IN_DOUBT: Duration = Duration::from_secs(3);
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
    OldHandshake(v1::Handshake),
    /// With the friend's secret.
    Old(Token, v1::Conversation),
    Opening(Opening),
    Open(Box<Channel>),
    Ended,
}

/// What a packet leaves for the session to do.
pub enum Heard {
    Nothing,
    /// The link has ended, for this reason.
    Absence(Contact),
    Message(Message),
}

pub struct Link {
    pub route: Route,
    /// Those that this side has offered.
    versions: &'static [u32],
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
    pub fn new(route: Route, seed: Token, me: &Replica, now: Duration) -> Link {
        let has_start = me.ledger.as_ref().is_some_and(|ledger| ledger.terms().start.is_some());
        // Version 1 is plain text, which the server must not get, and it would ignore a start.
        let versions: &[u32] = if route.is_direct() && !has_start { &[1, 2] } else { &[2] };
        Link {
            route,
            versions,
            stage: Stage::Versions(seed),
            is_away: false,
            told_away: None,
            opened: now,
            heard: now,
            asked: None,
            has_pinged: false,
            patience: PATIENCE,
            outbox: vec![encode(&Versions { versions: versions.to_vec() })],
        }
    }

    pub fn channel(&self) -> Option<&Channel> {
        if let Stage::Open(channel) = &self.stage { Some(channel) } else { None }
    }

    pub fn channel_mut(&mut self) -> Option<&mut Channel> {
        if let Stage::Open(channel) = &mut self.stage { Some(channel) } else { None }
    }

    /// The secret that the other end has proved, if it is the friend or a rival.
    pub fn secret(&self) -> Option<Token> {
        match (&self.stage, self.channel().map(|channel| channel.role)) {
            (&Stage::Old(secret, _), _) | (_, Some(Role::Friend(secret))) => Some(secret),
            _ => None,
        }
    }

    /// Whether the device that plays the other seat is at the other end, and answers.
    pub fn is_live(&self, me: &Replica, now: Duration) -> bool {
        let plays = match &self.stage {
            Stage::Old(_, conversation) => conversation.is_synced(),
            Stage::Open(channel) => channel.tenure >= Some(me.ties.friend.tenure),
            _ => false,
        };
        plays && self.secret().is_some() && !self.is_dead(now)
    }

    /// Whether it is new, and who is there is not yet known.
    pub fn is_greeting(&self, now: Duration) -> bool {
        let is_stranger = self.channel().is_some_and(Channel::is_stranger_for_good);
        !is_stranger && now < self.opened + TIME_TO_GREET
    }

    pub fn is_slow(&self, now: Duration) -> bool {
        self.asked.is_some_and(|asked| now > asked + SLOW)
    }

    pub fn is_dead(&self, now: Duration) -> bool {
        self.asked.is_some_and(|asked| now > asked + self.patience)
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

    pub fn tick(&mut self, me: &Replica, now: Duration) {
        let interval = if self.route.is_direct() { PING_DIRECT } else { PING_RELAYED };
        let wants_receipt = matches!(&self.stage, Stage::Old(_, it) if it.wants_receipt(me));
        if wants_receipt || !self.has_pinged && (now >= self.heard + interval || self.is_slow(now))
        {
            self.ping(now);
        }
    }

    fn ping(&mut self, now: Duration) {
        if let Stage::Old(_, conversation) = &mut self.stage {
            conversation.pinged();
        }
        self.has_pinged = true;
        self.expect_answer(now);
        self.tell(v1::Message::Ping, Message::Ping);
    }

    pub fn say_goodbye(&mut self) {
        if self.secret().is_some() {
            self.tell(v1::Message::Goodbye, Message::Goodbye);
        }
    }

    fn tell(&mut self, old: v1::Message, new: Message) {
        match &mut self.stage {
            Stage::Old(..) => self.outbox.push(encode(&old)),
            Stage::Open(channel) => channel.send(&new),
            _ => {}
        }
    }

    /// Tells the friend whether this player is away, and one of version 1 whatever it lacks.
    pub fn share(&mut self, me: &mut Replica, is_away: bool) {
        if matches!(self.stage, Stage::Old(secret, _) if me.secrets().all(|it| it != secret)) {
            self.stage = Stage::Ended;
        }
        if self.secret().is_none() {
            self.told_away = None;
        } else if self.told_away.replace(is_away) != Some(is_away) {
            self.tell(v1::Message::Away(is_away), Message::Away(is_away));
        }
        if let Stage::Old(_, conversation) = &mut self.stage {
            self.outbox.extend(conversation.share(me).iter().map(encode));
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.stage, Stage::Ended)
    }

    pub fn outgoing(&mut self) -> Vec<Vec<u8>> {
        let sealed = self.channel_mut().map(Channel::outgoing).unwrap_or_default();
        self.outbox.drain(..).chain(sealed).collect()
    }

    pub fn receive(
        &mut self,
        packet: &[u8],
        me: &mut Replica,
        now: Duration,
    ) -> Result<Heard, Violation> {
        if packet.len() > MAX_PACKET {
            return Err(Violation::Oversized);
        }
        let message = self.channel_mut().map(|channel| channel.open(packet)).transpose()?;
        (self.heard, self.asked, self.has_pinged, self.patience) = (now, None, false, PATIENCE);
        match (message, &self.stage) {
            (Some(message), _) => Ok(message.map_or(Heard::Nothing, |it| self.hear(it))),
            (None, &Stage::Versions(seed)) => self.choose_version(packet, seed, me),
            (None, Stage::Opening(_)) => self.open_tunnel(packet),
            (None, _) => decode(packet)?.map_or(Ok(Heard::Nothing), |it| self.hear_old(it, me)),
        }
    }

    fn choose_version(
        &mut self,
        packet: &[u8],
        seed: Token,
        me: &Replica,
    ) -> Result<Heard, Violation> {
        self.stage = Stage::Ended;
        let Versions { versions } =
            serde_json::from_slice(packet).map_err(|_| Violation::Garbled)?;
        match self.versions.iter().rfind(|own| versions.contains(own)) {
            Some(1) => {
                let (handshake, hello) = v1::Handshake::begin(seed.derive("nonce"), me);
                self.outbox.extend(hello.as_ref().map(encode));
                self.stage = Stage::OldHandshake(handshake);
            }
            Some(_) => {
                let (opening, first) = Opening::begin(seed).map_err(|_| Violation::Garbled)?;
                self.outbox.push(first);
                self.stage = Stage::Opening(opening);
            }
            None => {
                let is_newer = versions.iter().any(|&version| version > 2);
                return Ok(Heard::Absence(Contact::Incompatible(is_newer)));
            }
        }
        Ok(Heard::Nothing)
    }

    fn open_tunnel(&mut self, packet: &[u8]) -> Result<Heard, Violation> {
        if let Stage::Opening(opening) = std::mem::replace(&mut self.stage, Stage::Ended) {
            self.stage = match opening.receive(packet).map_err(|_| Violation::Garbled)? {
                Step::Waiting(opening) => Stage::Opening(opening),
                Step::Open(tunnel, reply) => {
                    self.outbox.extend(reply);
                    Stage::Open(Box::new(Channel::new(tunnel)))
                }
            };
        }
        Ok(Heard::Nothing)
    }

    fn hear(&mut self, message: Message) -> Heard {
        match message {
            Message::Ping => self.tell(v1::Message::Pong, Message::Pong),
            Message::Away(is_away) => self.is_away = is_away,
            Message::Goodbye if self.secret().is_some() => return self.end(Contact::Left),
            message => return Heard::Message(message),
        }
        Heard::Nothing
    }

    fn hear_old(&mut self, message: v1::Message, me: &mut Replica) -> Result<Heard, Violation> {
        match (&mut self.stage, message) {
            (Stage::OldHandshake(handshake), message) => {
                let (reply, admission) = handshake.receive(message, me)?;
                self.outbox.extend(reply.as_ref().map(encode));
                return Ok(self.admit_old(admission, me));
            }
            (Stage::Old(..), v1::Message::Ping) => return Ok(self.hear(Message::Ping)),
            (Stage::Old(..), v1::Message::Away(away)) => return Ok(self.hear(Message::Away(away))),
            (Stage::Old(..), v1::Message::Goodbye) => return Ok(self.hear(Message::Goodbye)),
            (Stage::Old(_, conversation), v1::Message::Pong) => conversation.ponged(me),
            (Stage::Old(secret, conversation), message) => {
                conversation.receive(message, *secret, me)?;
            }
            _ => {}
        }
        Ok(Heard::Nothing)
    }

    fn admit_old(&mut self, admission: Admission, me: &mut Replica) -> Heard {
        match admission {
            Admission::Undecided => {}
            // Its proofs are not bound to the connection, so someone in the middle could pass them on.
            Admission::Friend(secret)
                if me.secret == Some(secret) && me.ties.friend.version == Some(2) =>
            {
                return self.end(Contact::Incompatible(false));
            }
            Admission::Friend(secret) => {
                me.befriend(secret);
                me.ties.friend.version = Some(1);
                let (conversation, sync) = v1::Conversation::begin(me);
                self.outbox.push(encode(&sync));
                self.stage = Stage::Old(secret, conversation);
            }
            Admission::Stranger => self.stage = Stage::Ended,
            Admission::RoomFull => return self.end(Contact::Refused),
        }
        Heard::Nothing
    }

    fn end(&mut self, absence: Contact) -> Heard {
        self.stage = Stage::Ended;
        Heard::Absence(absence)
    }
}
