//! One player's end of a room: who is connected, and keeping the two ledgers equal.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::handshake::{Admission, Handshake, Identity};
use super::ledger::{Entry, Ledger, Violation};
use super::message::{ENTRIES_PER_MESSAGE, Message};
use super::{Deed, Seat, Series, Terms, Token};
use crate::table::Denial;

const PING_EVERY: Duration = Duration::from_secs(2);
const SILENCE: Duration = Duration::from_secs(10);
/// Once the transport says that a peer has gone, which it also says when only signalling has.
const SILENCE_IN_DOUBT: Duration = Duration::from_secs(3);
const MAX_VISITORS: usize = 4;

/// Everything that a player must keep to return to a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    pub seat: Seat,
    token: Token,
    secret: Option<Token>,
    /// A guest learns them from the host.
    terms: Option<Terms>,
    pub(super) entries: Vec<Entry>,
    pub(super) pending: Vec<Entry>,
}

impl Membership {
    /// The host's if it has terms, else a guest's. The token must be random.
    pub fn new(token: Token, terms: Option<Terms>) -> Membership {
        let seat = if terms.is_some() { Seat::Host } else { Seat::Guest };
        Membership { seat, token, secret: None, terms, entries: Vec::new(), pending: Vec::new() }
    }

    pub fn is_paired(&self) -> bool {
        self.secret.is_some()
    }

    /// What the server knows the seat by. It cannot work out the token from this.
    pub fn seat_key(&self) -> String {
        self.token.derive("seat").to_string()
    }
}

/// How things stand with the friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    None,
    Present,
    /// Connected, but looking at something else.
    Away,
    Left,
    /// The seat is someone else's.
    Refused,
    /// With whether the other's version is the newer.
    Incompatible(bool),
    /// The two sides hold different games.
    Diverged,
}

struct Friend<P> {
    peer: P,
    deadline: Duration,
    away: bool,
    /// How many entries the friend had on connecting.
    had: Option<usize>,
    /// How many it has, or has on their way.
    has: usize,
    /// How many of this guest's deeds it has, or has on their way.
    requested: usize,
}

/// `P` names a connection, and differs each time that someone connects.
pub struct Session<P> {
    me: Identity,
    ledger: Option<Ledger>,
    nonce: Token,
    visitors: Vec<(P, Handshake)>,
    friend: Option<Friend<P>>,
    /// Why there is no friend, if that is known.
    absence: Contact,
    /// Stored entries may lack the last few, so nothing is added until the friend's were seen.
    caught_up: bool,
    away: bool,
    now: Duration,
    next_ping: Duration,
    outbox: Vec<(P, Message)>,
}

impl<P: Copy + PartialEq> Session<P> {
    /// The seed must be random.
    pub fn new(stored: &Membership, seed: Token) -> Result<Session<P>, Violation> {
        let Membership { seat, token, secret, .. } = *stored;
        let restore =
            |terms| Ledger::new(seat, token, terms).restore(&stored.entries, &stored.pending);
        Ok(Session {
            me: Identity { seat, token, secret },
            ledger: stored.terms.map(restore).transpose()?,
            nonce: seed,
            visitors: Vec::new(),
            friend: None,
            absence: Contact::None,
            caught_up: false,
            away: false,
            now: Duration::ZERO,
            next_ping: Duration::ZERO,
            outbox: Vec::new(),
        })
    }

    /// Store it whenever `revision` changes, before sending what `outgoing` gives.
    pub fn membership(&self) -> Membership {
        let Identity { seat, token, secret } = self.me;
        let ledger = self.ledger.as_ref();
        let [entries, pending] = [Ledger::entries, Ledger::pending]
            .map(|list| ledger.map(list).unwrap_or_default().to_vec());
        Membership { seat, token, secret, terms: ledger.map(Ledger::terms), entries, pending }
    }

    pub fn revision(&self) -> (bool, Option<(usize, usize)>) {
        let lengths =
            self.ledger.as_ref().map(|ledger| (ledger.entries().len(), ledger.pending().len()));
        (self.me.secret.is_some(), lengths)
    }

    /// The games, once the two have met.
    pub fn series(&self) -> Option<Series> {
        self.me.secret.and(self.ledger.as_ref()).map(Ledger::view)
    }

    pub fn may_act(&self) -> bool {
        self.caught_up
    }

    pub fn contact(&self) -> Contact {
        match &self.friend {
            Some(friend) if friend.had.is_none() || self.now > friend.deadline => Contact::None,
            Some(friend) if friend.away => Contact::Away,
            Some(_) => Contact::Present,
            None => self.absence,
        }
    }

    /// The friend's connection, if nothing comes through it any more.
    pub fn silent_peer(&self) -> Option<P> {
        self.friend.as_ref().filter(|friend| self.now > friend.deadline).map(|friend| friend.peer)
    }

    pub fn outgoing(&mut self) -> Vec<(P, Vec<u8>)> {
        self.outbox.drain(..).map(|(peer, message)| (peer, message.encode())).collect()
    }

    pub fn act(&mut self, deed: Deed) -> Result<(), Denial> {
        self.ledger.as_mut().filter(|_| self.caught_up).ok_or(Denial::NotNow)?.act(deed)?;
        self.share();
        Ok(())
    }

    pub fn set_away(&mut self, away: bool) {
        if std::mem::replace(&mut self.away, away) != away {
            self.tell(Message::Away(away));
        }
    }

    pub fn leave(&mut self) {
        self.tell(Message::Goodbye);
    }

    /// Call it about every second, and before anything else after a pause.
    pub fn tick(&mut self, now: Duration) {
        let pause = now.saturating_sub(self.now);
        self.now = now;
        if let Some(friend) = self.friend.as_mut().filter(|_| pause > SILENCE_IN_DOUBT) {
            // It was this side that slept, so the friend has had no ping to answer.
            friend.deadline += pause;
        }
        if now >= self.next_ping {
            self.next_ping = now + PING_EVERY;
            self.tell(Message::Ping);
        }
    }

    pub fn connected(&mut self, peer: P) {
        self.nonce = self.nonce.derive("next");
        let (handshake, greeting) = Handshake::begin(self.nonce.derive("nonce"));
        if self.visitors.len() == MAX_VISITORS {
            self.visitors.remove(0);
        }
        self.visitors.push((peer, handshake));
        self.outbox.push((peer, greeting));
    }

    pub fn doubt(&mut self, peer: P) {
        if let Some(friend) = self.friend.as_mut().filter(|friend| friend.peer == peer) {
            friend.deadline = friend.deadline.min(self.now + SILENCE_IN_DOUBT);
            self.tell(Message::Ping);
        }
    }

    /// Every connection has been closed from this side.
    pub fn hung_up(&mut self) {
        self.visitors.clear();
        self.outbox.clear();
        self.friend = None;
    }

    /// A violation leaves the game as it was.
    pub fn receive(&mut self, peer: P, packet: &[u8]) -> Result<(), Violation> {
        if self.friend.as_ref().is_some_and(|friend| friend.peer == peer) {
            self.hear_friend(Message::decode(packet)?)?;
            self.share();
        } else if let Some(index) = self.visitors.iter().position(|(visitor, _)| *visitor == peer) {
            self.hear_visitor(index, Message::decode(packet)?)?;
        }
        Ok(())
    }

    fn hear_visitor(&mut self, index: usize, message: Message) -> Result<(), Violation> {
        let (peer, handshake) = &mut self.visitors[index];
        let (peer, (reply, admission)) = (*peer, handshake.receive(message, self.me)?);
        self.outbox.extend(reply.map(|reply| (peer, reply)));
        match admission {
            Admission::Undecided => return Ok(()),
            Admission::Friend(secret) => self.welcome(peer, secret),
            Admission::Stranger => {}
            Admission::RoomFull => self.absence = Contact::Refused,
            Admission::Incompatible(newer) => self.absence = Contact::Incompatible(newer),
        }
        self.visitors.remove(index);
        Ok(())
    }

    fn welcome(&mut self, peer: P, secret: Token) {
        self.me.secret = Some(secret);
        self.absence = Contact::None;
        let deadline = self.now + SILENCE;
        self.friend = Some(Friend { peer, deadline, away: false, had: None, has: 0, requested: 0 });
        let ledger = self.ledger.as_ref();
        let have = ledger.map_or(0, |ledger| ledger.entries().len());
        let digest = ledger.and_then(|ledger| ledger.digest(have)).unwrap_or_default();
        self.tell(Message::Sync { terms: ledger.map(Ledger::terms), have, digest });
        self.tell(Message::Away(self.away));
    }

    fn hear_friend(&mut self, message: Message) -> Result<(), Violation> {
        let Some(friend) = &mut self.friend else { return Ok(()) };
        friend.deadline = self.now + SILENCE;
        let is_host = self.me.seat == Seat::Host;
        match (message, friend.had, &mut self.ledger) {
            (Message::Ping, ..) => self.tell(Message::Pong),
            (Message::Pong, ..) => {}
            (Message::Away(away), ..) => friend.away = away,
            (Message::Goodbye, ..) => (self.friend, self.absence) = (None, Contact::Left),
            (Message::Sync { terms, have, digest }, None, _) => {
                if !self.agrees_with(terms, have, digest) {
                    (self.friend, self.absence) = (None, Contact::Diverged);
                    return Err(Violation::Rewritten);
                }
            }
            (Message::Entries { from, digest, entries }, Some(_), Some(ledger))
                if !is_host || !self.caught_up =>
            {
                if ledger.digest(from) != Some(digest) {
                    return Err(Violation::Rewritten);
                } else if from != ledger.entries().len() {
                    let is_replay = ledger.entries()[from..].starts_with(&entries);
                    return Err(if is_replay {
                        Violation::Unexpected
                    } else {
                        Violation::Rewritten
                    });
                }
                ledger.extend(&entries)?;
                friend.has = ledger.entries().len();
            }
            (Message::Request { number, entry }, Some(_), Some(ledger))
                if is_host
                    && self.caught_up
                    && entry.by == Seat::Guest
                    && number == ledger.count_by(Seat::Guest) =>
            {
                ledger.extend(&[entry])?;
            }
            _ => return Err(Violation::Unexpected),
        }
        Ok(())
    }

    /// Compares the friend's summary with this side's ledger, and notes it if they fit.
    fn agrees_with(&mut self, terms: Option<Terms>, have: usize, digest: Token) -> bool {
        if self.ledger.is_none() {
            self.ledger = terms.map(|terms| Ledger::new(self.me.seat, self.me.token, terms));
        }
        let (Some(ledger), Some(friend)) = (&self.ledger, &mut self.friend) else { return false };
        (friend.had, friend.has) = (Some(have), have);
        let may_be_behind = self.me.seat == Seat::Guest || !self.caught_up;
        terms.is_none_or(|terms| terms == ledger.terms())
            && ledger.digest(have).map_or(may_be_behind, |own| own == digest)
    }

    /// Sends the friend whatever it lacks.
    fn share(&mut self) {
        let (Some(ledger), Some(friend)) = (&self.ledger, &mut self.friend) else { return };
        if friend.had.is_none_or(|had| had > ledger.entries().len()) {
            return;
        }
        self.caught_up = true;
        for chunk in ledger.entries()[friend.has..].chunks(ENTRIES_PER_MESSAGE) {
            let digest = ledger.digest(friend.has).unwrap_or_default();
            let message = Message::Entries { from: friend.has, digest, entries: chunk.to_vec() };
            self.outbox.push((friend.peer, message));
            friend.has += chunk.len();
        }
        for (number, &entry) in (ledger.count_by(Seat::Guest)..).zip(ledger.pending()) {
            if number >= friend.requested {
                self.outbox.push((friend.peer, Message::Request { number, entry }));
                friend.requested = number + 1;
            }
        }
    }

    fn tell(&mut self, message: Message) {
        self.outbox.extend(self.friend.as_ref().map(|friend| (friend.peer, message)));
    }
}
