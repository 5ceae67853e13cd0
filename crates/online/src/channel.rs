//! A tunnel, and who is known to be at its other end.

use super::json::{decode, encode};
use super::message::{Greeting, Message, SeatRequest, Standing};
use super::replica::Replica;
use super::shared_study::Exchange;
use super::sync_message::SyncMessage;
use super::tunnel::Tunnel;
use super::{Seat, Token, Violation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PeerRole {
    /// It has not greeted yet.
    Unknown,
    /// The other seat, or a guest who may yet take it; with the secret that it proved.
    Friend(Token),
    /// This seat, on another device.
    OwnOtherDevice,
    /// A device that lost the other seat.
    Retired,
    Stranger(Standing),
}

/// What became of this side's request for a seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    No,
    Yes,
    Declined,
}

pub struct Channel {
    tunnel: Tunnel,
    pub role: PeerRole,
    /// The other's, from its last sync message.
    pub device_epoch: Option<u64>,
    pub asked: Asked,
    /// The other's request for a seat, until it is answered.
    pub request: Option<SeatRequest>,
    pub exchange: Exchange,
    theirs: Option<Greeting>,
    greeted: Option<Greeting>,
    /// What `role` and `greeted` were worked out from.
    basis: Option<(Seat, Standing, Vec<Token>, Vec<Token>)>,
    /// The secret that this guest offered. Each tunnel has its own, in case its host is a false
    /// one.
    offer: Option<Token>,
    /// The last sync message without its entries, and where those began.
    sent: Option<(SyncMessage, usize)>,
    outbox: Vec<Vec<u8>>,
}

fn own_device_role(secret: Token) -> String {
    format!("twin {secret}")
}

impl Channel {
    pub fn new(tunnel: Tunnel) -> Channel {
        let (device_epoch, request, theirs, greeted, basis, offer, sent, outbox) =
            Default::default();
        let (role, asked) = (PeerRole::Unknown, Asked::No);
        Channel {
            tunnel,
            role,
            device_epoch,
            asked,
            request,
            exchange: Exchange::default(),
            theirs,
            greeted,
            basis,
            offer,
            sent,
            outbox,
        }
    }

    pub fn send(&mut self, message: &Message) {
        self.send_raw(&encode(message));
    }

    pub fn send_raw(&mut self, message: &[u8]) {
        self.outbox.extend(self.tunnel.encrypt(message));
    }

    pub fn outgoing(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outbox)
    }

    /// The message that the packet completes, unless it is a greeting or an unknown one.
    pub fn open(&mut self, packet: &[u8]) -> Result<Option<Message>, Violation> {
        let Some(bytes) = self.tunnel.decrypt(packet)? else { return Ok(None) };
        Ok(match decode(&bytes)? {
            Some(Message::Greeting(greeting)) => {
                (self.theirs, self.basis) = (Some(greeting), None);
                None
            }
            message => message,
        })
    }

    /// Two ends of one tunnel never both lose.
    pub fn loses_toss(&self) -> bool {
        self.tunnel.is_initiator()
    }

    /// Whether it is a stranger, and no claim is under way that would change that.
    pub fn is_stranger_for_good(&self) -> bool {
        let is_open = self.greeted.as_ref().is_some_and(|it| it.standing == Standing::Open);
        match self.role {
            PeerRole::Stranger(Standing::Open) => self.offer.is_none(),
            PeerRole::Stranger(_) => !is_open,
            _ => false,
        }
    }

    fn has_proved(&self, secret: Token, role: &str) -> bool {
        let proof = self.tunnel.expected_proof(secret, role);
        self.theirs.as_ref().is_some_and(|greeting| greeting.proofs.contains(&proof))
    }

    /// Offers an open host this fresh secret, or adopts the one that the host has accepted.
    pub fn claim(&mut self, me: &mut Replica, fresh: Token) {
        if self.find_role(me) != PeerRole::Stranger(Standing::Open) {
            return;
        }
        match self.offer {
            None => {
                self.offer = Some(fresh);
                self.send(&Message::Claim { secret: fresh });
            }
            Some(offer) if self.has_proved(offer, Seat::Host.name()) => {
                me.log.take_if(|log| log.pending().is_empty());
                me.befriend(offer);
            }
            Some(_) => {}
        }
    }

    fn find_role(&self, me: &Replica) -> PeerRole {
        let Some(theirs) = &self.theirs else { return PeerRole::Unknown };
        let is_proved = |&secret: &Token| self.has_proved(secret, me.seat.other().name());
        if me.secret.is_some_and(|secret| self.has_proved(me.token, &own_device_role(secret))) {
            PeerRole::OwnOtherDevice
        } else if let Some(secret) = me.secrets().find(is_proved) {
            PeerRole::Friend(secret)
        } else if me.peer_state.retired.iter().any(is_proved) {
            PeerRole::Retired
        } else {
            PeerRole::Stranger(theirs.standing)
        }
    }

    /// Brings both ends up to date with the secrets that each now knows.
    pub fn refresh(&mut self, me: &mut Replica) {
        let basis =
            Some((me.seat, me.standing(), me.secrets().collect(), me.peer_state.retired.clone()));
        if self.basis == basis {
            return;
        }
        self.basis = basis;
        let secrets = me.secrets().chain(me.peer_state.retired.iter().copied());
        let proofs = secrets.map(|secret| self.tunnel.own_proof(secret, me.seat.name()));
        let own_device =
            me.secret.map(|secret| self.tunnel.own_proof(me.token, &own_device_role(secret)));
        let mut proofs: Vec<Token> = proofs.chain(own_device).collect();
        proofs.sort();
        let greeting = Greeting { standing: me.standing(), proofs };
        if self.greeted.as_ref() != Some(&greeting) {
            self.send(&Message::Greeting(greeting.clone()));
            self.greeted = Some(greeting);
        }
        let role = self.find_role(me);
        if std::mem::replace(&mut self.role, role) == role {
            return;
        }
        (self.device_epoch, self.sent, self.exchange) = (None, None, Exchange::default());
        match (role, me.secret) {
            (PeerRole::Friend(secret), _) => me.befriend(secret),
            (PeerRole::OwnOtherDevice, Some(secret)) => {
                self.send(&Message::Sync(me.write(secret, 0).into()))
            }
            (PeerRole::Retired, _) => self.send(&Message::Sync(SyncMessage::dismissal().into())),
            _ => {}
        }
    }

    pub fn has_written(&self) -> bool {
        self.sent.is_some()
    }

    /// Sends the friend a sync message, unless the last one said it all. Returns whether it did.
    pub fn write(&mut self, me: &Replica) -> bool {
        let PeerRole::Friend(secret) = self.role else { return false };
        let (gist, from) = (me.write(secret, me.count()), me.news_start());
        let is_news = self.sent.as_ref().is_none_or(|sent| sent.0 != gist || sent.1 > from);
        if is_news {
            self.send(&Message::Sync(me.write(secret, from).into()));
            self.sent = Some((gist, from));
        }
        is_news
    }
}
