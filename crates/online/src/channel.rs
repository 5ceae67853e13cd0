//! A tunnel, and who is known to be at its other end.

use super::json::{decode, encode};
use super::letter::Letter;
use super::message::{Greeting, Message, SeatRequest, Standing};
use super::replica::Replica;
use super::review::Exchange;
use super::tunnel::Tunnel;
use super::{Seat, Token, Violation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It has not greeted yet.
    Unknown,
    /// The other seat, or a rival for it; with the secret that it proved.
    Friend(Token),
    /// This seat, on another device.
    Twin,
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
    pub role: Role,
    /// The other's, from its last letter.
    pub tenure: Option<u64>,
    pub asked: Asked,
    /// The other's request for a seat, until it is answered.
    pub request: Option<SeatRequest>,
    pub exchange: Exchange,
    theirs: Option<Greeting>,
    greeted: Option<Greeting>,
    /// What `role` and `greeted` were worked out from.
    basis: Option<(Seat, Standing, Vec<Token>, Vec<Token>)>,
    /// The secret that this guest offered. Each tunnel has its own, in case its host is a false one.
    offer: Option<Token>,
    /// The last letter without its entries, and where those began.
    sent: Option<(Letter, usize)>,
    outbox: Vec<Vec<u8>>,
}

fn twin_role(secret: Token) -> String {
    format!("twin {secret}")
}

impl Channel {
    pub fn new(tunnel: Tunnel) -> Channel {
        let (tenure, request, theirs, greeted, basis, offer, sent, outbox) = Default::default();
        let (role, asked) = (Role::Unknown, Asked::No);
        Channel {
            tunnel,
            role,
            tenure,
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
        self.outbox.extend(self.tunnel.seal(message));
    }

    pub fn outgoing(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outbox)
    }

    /// The message that the packet completes, unless it is a greeting or an unknown one.
    pub fn open(&mut self, packet: &[u8]) -> Result<Option<Message>, Violation> {
        let Some(bytes) = self.tunnel.open(packet)? else { return Ok(None) };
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
            Role::Stranger(Standing::Open) => self.offer.is_none(),
            Role::Stranger(_) => !is_open,
            _ => false,
        }
    }

    fn has_proved(&self, secret: Token, role: &str) -> bool {
        let proof = self.tunnel.expected_proof(secret, role);
        self.theirs.as_ref().is_some_and(|greeting| greeting.proofs.contains(&proof))
    }

    /// Offers an open host this fresh secret, or adopts the one that the host has accepted.
    pub fn claim(&mut self, me: &mut Replica, fresh: Token) {
        if self.find_role(me) != Role::Stranger(Standing::Open) {
            return;
        }
        match self.offer {
            None => {
                self.offer = Some(fresh);
                self.send(&Message::Claim { secret: fresh });
            }
            Some(offer) if self.has_proved(offer, Seat::Host.name()) => {
                me.ledger.take_if(|ledger| ledger.pending().is_empty());
                me.befriend(offer);
            }
            Some(_) => {}
        }
    }

    fn find_role(&self, me: &Replica) -> Role {
        let Some(theirs) = &self.theirs else { return Role::Unknown };
        let is_proved = |&secret: &Token| self.has_proved(secret, me.seat.other().name());
        if me.secret.is_some_and(|secret| self.has_proved(me.token, &twin_role(secret))) {
            Role::Twin
        } else if let Some(secret) = me.secrets().find(is_proved) {
            Role::Friend(secret)
        } else if me.ties.retired.iter().any(is_proved) {
            Role::Retired
        } else {
            Role::Stranger(theirs.standing)
        }
    }

    /// Brings both ends up to date with the secrets that each now knows.
    pub fn refresh(&mut self, me: &mut Replica) {
        let basis = Some((me.seat, me.standing(), me.secrets().collect(), me.ties.retired.clone()));
        if self.basis == basis {
            return;
        }
        self.basis = basis;
        let secrets = me.secrets().chain(me.ties.retired.iter().copied());
        let proofs = secrets.map(|secret| self.tunnel.own_proof(secret, me.seat.name()));
        let twin = me.secret.map(|secret| self.tunnel.own_proof(me.token, &twin_role(secret)));
        let mut proofs: Vec<Token> = proofs.chain(twin).collect();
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
        (self.tenure, self.sent, self.exchange) = (None, None, Exchange::default());
        match (role, me.secret) {
            (Role::Friend(secret), _) => me.befriend(secret),
            (Role::Twin, Some(secret)) => self.send(&Message::Letter(me.write(secret, 0).into())),
            (Role::Retired, _) => self.send(&Message::Letter(Letter::dismissal().into())),
            _ => {}
        }
    }

    pub fn has_written(&self) -> bool {
        self.sent.is_some()
    }

    /// Sends the friend a letter, unless the last one said it all. Returns whether it did.
    pub fn write(&mut self, me: &Replica) -> bool {
        let Role::Friend(secret) = self.role else { return false };
        let (gist, from) = (me.write(secret, me.count()), me.news_start());
        let is_news = self.sent.as_ref().is_none_or(|sent| sent.0 != gist || sent.1 > from);
        if is_news {
            self.send(&Message::Letter(me.write(secret, from).into()));
            self.sent = Some((gist, from));
        }
        is_news
    }
}
