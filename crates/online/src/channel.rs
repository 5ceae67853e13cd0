//! A tunnel, and who is known to be at its other end.

use super::json::encode;
use super::message::{Greeting, Message, SeatRequest, Standing};
use super::one_time_link::OneTimeLink;
use super::replica::Replica;
use super::shared_study::Exchange;
use super::sync_message::SyncMessage;
use super::tunnel::Tunnel;
use super::{Nickname, Seat, Token, Violation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PeerRole {
    /// It has not greeted yet.
    Unknown,
    /// The other seat, with the secret that it proved.
    Friend(Token),
    /// This seat, on another device.
    OwnOtherDevice,
    /// A device that lost the other seat.
    Retired,
    Stranger(Standing),
}

/// How far a request for a seat has come. The asker's stages are first.
pub enum Asking {
    No,
    /// With the own nonce.
    Committed(Token),
    /// With the number.
    Waiting(u32),
    Declined,
    /// With the commitment.
    Heard(Nickname, Token),
    /// With that and the own nonce.
    Challenged(Nickname, Token, Token),
    Shown(SeatRequest),
}

pub struct Channel {
    tunnel: Tunnel,
    pub role: PeerRole,
    /// The other's, from its last sync message.
    pub device_epoch: Option<u64>,
    pub asking: Asking,
    pub exchange: Exchange,
    theirs: Option<Greeting>,
    greeted: Option<Greeting>,
    /// What `role` and `greeted` were worked out from.
    basis: Option<(Seat, Standing, Option<Token>, Option<OneTimeLink>, Vec<Token>)>,
    /// The last sync message without its entries, and where those began.
    sent: Option<(SyncMessage, usize)>,
    outbox: Vec<Vec<u8>>,
}

fn own_device_role(secret: Token) -> String {
    format!("twin {secret}")
}

impl Channel {
    pub fn new(tunnel: Tunnel) -> Channel {
        let (device_epoch, exchange, theirs, greeted, basis, sent, outbox) = Default::default();
        let (role, asking) = (PeerRole::Unknown, Asking::No);
        Channel {
            tunnel,
            role,
            device_epoch,
            asking,
            exchange,
            theirs,
            greeted,
            basis,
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

    /// The message that the packet completes.
    pub fn open(&mut self, packet: &[u8]) -> Result<Option<Message>, Violation> {
        let Some(bytes) = self.tunnel.decrypt(packet)? else { return Ok(None) };
        let message = serde_json::from_slice(&bytes).or(Err(Violation::Garbled))?;
        if let Message::Greeting(greeting) = &message {
            (self.theirs, self.basis) = (Some(greeting.clone()), None);
        }
        Ok(Some(message))
    }

    /// What both screens show of a request for a seat.
    pub fn number(&self, askers: Token, seateds: Token) -> u32 {
        100_000 + (self.tunnel.bind(askers, &format!("number {seateds}")).0 % 900_000) as u32
    }

    fn has_proved(&self, secret: Token, role: &str) -> bool {
        let proof = self.tunnel.expected_proof(secret, role);
        self.theirs.as_ref().is_some_and(|greeting| greeting.proofs.contains(&proof))
    }

    fn find_role(&self, me: &Replica) -> PeerRole {
        let Some(theirs) = &self.theirs else { return PeerRole::Unknown };
        let is_proved = |&secret: &Token| self.has_proved(secret, me.seat.other().name());
        let invitation = me.open_invitation().filter(|_| me.seat == Seat::Guest);
        if me.secret.is_some_and(|secret| self.has_proved(me.token, &own_device_role(secret))) {
            PeerRole::OwnOtherDevice
        } else if let Some(secret) = me.proved_secret().filter(is_proved) {
            PeerRole::Friend(secret)
        } else if me.peer_state.retired.iter().any(is_proved) {
            PeerRole::Retired
        } else if invitation.is_some_and(|secret| !self.has_proved(secret, "invited")) {
            // Else a server could hide the invitation, and then pose as the host.
            PeerRole::Stranger(Standing::Waiting)
        } else {
            PeerRole::Stranger(theirs.standing)
        }
    }

    /// Brings both ends up to date with the secrets that each now knows.
    pub fn refresh(&mut self, me: &Replica) {
        let (secret, invitation, retired) =
            (me.proved_secret(), me.peer_state.invitation, &me.peer_state.retired);
        let basis = Some((me.seat, me.standing(), secret, invitation, retired.clone()));
        if self.basis == basis {
            return;
        }
        self.basis = basis;
        let secrets = secret.iter().chain(retired);
        let mut proofs: Vec<_> =
            secrets.map(|&it| self.tunnel.own_proof(it, me.seat.name())).collect();
        proofs.extend(secret.map(|it| self.tunnel.own_proof(me.token, &own_device_role(it))));
        proofs.extend(invitation.map(|it| self.tunnel.own_proof(it.secret, "invited")));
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
        match role {
            PeerRole::OwnOtherDevice => self.send(&Message::Sync(me.write(0).into())),
            PeerRole::Retired => self.send(&Message::Sync(SyncMessage::dismissal().into())),
            _ => {}
        }
    }

    pub fn has_written(&self) -> bool {
        self.sent.is_some()
    }

    /// Sends the friend a sync message, unless the last one said it all. Returns whether it did.
    pub fn write(&mut self, me: &Replica) -> bool {
        let PeerRole::Friend(_) = self.role else { return false };
        let (gist, from) = (me.write(me.count()), me.news_start());
        let is_news = self.sent.as_ref().is_none_or(|sent| sent.0 != gist || sent.1 > from);
        if is_news {
            self.send(&Message::Sync(me.write(from).into()));
            self.sent = Some((gist, from));
        }
        is_news
    }
}
