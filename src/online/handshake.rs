//! Finding out whether whoever connected is the friend.
//!
//! The first guest hands the host a secret. From then on each proves that it knows the secret
//! without sending it, so a stranger with the code learns nothing.

use super::ledger::Violation;
use super::message::{Hello, Message, VERSION};
use super::{Seat, Token};

/// This player's side of it.
#[derive(Clone, Copy)]
pub struct Identity {
    pub seat: Seat,
    pub token: Token,
    /// Shared with the friend, once there is one.
    pub secret: Option<Token>,
}

pub enum Admission {
    Undecided,
    /// With the secret that they share.
    Friend(Token),
    /// The visitor has to go.
    Stranger,
    /// This player has to go.
    RoomFull,
    /// With whether the other's version is the newer.
    Incompatible(bool),
}

pub struct Handshake {
    nonce: Token,
    same_version: bool,
    theirs: Option<Hello>,
}

impl Handshake {
    pub fn begin(nonce: Token) -> (Handshake, Message) {
        (Handshake { nonce, same_version: false, theirs: None }, Message::Versions(vec![VERSION]))
    }

    pub fn receive(
        &mut self,
        message: Message,
        me: Identity,
    ) -> Result<(Option<Message>, Admission), Violation> {
        let paired = me.secret.is_some();
        let offered = (me.seat == Seat::Guest).then(|| me.token.derive("pair"));
        let secret = me.secret.or(offered);
        let refusal = (Some(Message::Refused), Admission::Stranger);
        Ok(match (message, self.theirs) {
            (Message::Versions(versions), None) if !self.same_version => {
                self.same_version = versions.contains(&VERSION);
                if !self.same_version {
                    return Ok((
                        None,
                        Admission::Incompatible(versions.iter().any(|&v| v > VERSION)),
                    ));
                }
                let hello = Hello { seat: me.seat, paired, nonce: self.nonce };
                (Some(Message::Hello(hello)), Admission::Undecided)
            }
            (Message::Hello(theirs), None) if self.same_version => {
                self.theirs = Some(theirs);
                match secret {
                    // Of two who want one seat, an owner stays; else chance decides.
                    _ if theirs.seat == me.seat
                        && !paired
                        && (theirs.paired || theirs.nonce > self.nonce) =>
                    {
                        (None, Admission::RoomFull)
                    }
                    _ if theirs.seat == me.seat => refusal,
                    Some(_) if me.seat == Seat::Guest && !theirs.paired && paired => refusal,
                    Some(secret) if me.seat == Seat::Guest && !theirs.paired => {
                        (Some(Message::Claim { secret }), Admission::Undecided)
                    }
                    Some(secret) => {
                        (Some(self.proof(secret, me.seat, theirs)), Admission::Undecided)
                    }
                    None => (None, Admission::Undecided),
                }
            }
            (Message::Claim { secret }, Some(theirs)) if me.seat == Seat::Host => match paired {
                false => (Some(self.proof(secret, me.seat, theirs)), Admission::Friend(secret)),
                true => refusal,
            },
            (Message::Proof { mac: given }, Some(theirs)) => match secret {
                Some(secret) if given == mac(secret, me.seat.other(), theirs.nonce, self.nonce) => {
                    (None, Admission::Friend(secret))
                }
                _ if paired => refusal,
                _ => (None, Admission::RoomFull),
            },
            (Message::Refused, _) if paired => (None, Admission::Stranger),
            (Message::Refused, _) => (None, Admission::RoomFull),
            _ => return Err(Violation::Unexpected),
        })
    }

    fn proof(&self, secret: Token, seat: Seat, theirs: Hello) -> Message {
        Message::Proof { mac: mac(secret, seat, self.nonce, theirs.nonce) }
    }
}

fn mac(secret: Token, prover: Seat, provers_nonce: Token, other_nonce: Token) -> Token {
    secret.derive(&format!("proof {} {provers_nonce} {other_nonce}", prover.name()))
}
