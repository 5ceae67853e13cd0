//! Finding out whether whoever connected is the friend.
//!
//! A guest hands the host a secret. From then on each proves that it knows the secret without
//! sending it, so a stranger with the code learns nothing.

use super::message::{Hello, Message};
use crate::online::message::Standing;
use crate::online::replica::Replica;
use crate::online::{Seat, Token, Violation};

pub enum Admission {
    Undecided,
    /// With the secret that they share.
    Friend(Token),
    /// The visitor has to go.
    Stranger,
    /// This player has to go.
    RoomFull,
}

type Answer = (Option<Message>, Admission);

const REFUSAL: Answer = (Some(Message::Refused), Admission::Stranger);

pub struct Handshake {
    nonce: Token,
    /// A host that has met guests but is still open lets the visitor speak first. It must look
    /// unpaired to a new guest, and paired to one that returns.
    listens_first: bool,
    theirs: Option<Hello>,
}

impl Handshake {
    pub fn begin(nonce: Token, me: &Replica) -> (Handshake, Option<Message>) {
        let paired = me.secret.is_some();
        let listens_first = paired && me.standing() == Standing::Open;
        let hello = Message::Hello(Hello { seat: me.seat, paired, nonce });
        (Handshake { nonce, listens_first, theirs: None }, (!listens_first).then_some(hello))
    }

    pub fn receive(&mut self, message: Message, me: &Replica) -> Result<Answer, Violation> {
        let paired = me.secret.is_some();
        let offered = (me.seat == Seat::Guest).then(|| me.token.derive("pair"));
        let secret = me.secret.or(offered);
        Ok(match (message, self.theirs) {
            (Message::Hello(theirs), None) => {
                self.theirs = Some(theirs);
                self.answer_hello(theirs, me, secret)
            }
            (Message::Claim { secret }, Some(theirs)) if me.seat == Seat::Host => {
                if me.standing() != Standing::Open {
                    return Ok(REFUSAL);
                }
                (Some(self.proof(secret, me.seat, theirs)), Admission::Friend(secret))
            }
            (Message::Proof { mac: given }, Some(theirs)) => {
                let fits =
                    |&it: &Token| given == mac(it, me.seat.other(), theirs.nonce, self.nonce);
                let mut known =
                    secret.into_iter().chain(me.secrets().filter(|_| self.listens_first));
                match known.find(fits) {
                    Some(secret) => {
                        let proof = self.listens_first.then(|| self.proof(secret, me.seat, theirs));
                        (proof, Admission::Friend(secret))
                    }
                    None if paired => REFUSAL,
                    None => (None, Admission::RoomFull),
                }
            }
            (Message::Refused, _) if paired => (None, Admission::Stranger),
            (Message::Refused, _) => (None, Admission::RoomFull),
            _ => return Err(Violation::Unexpected),
        })
    }

    fn answer_hello(&self, theirs: Hello, me: &Replica, secret: Option<Token>) -> Answer {
        let paired = me.secret.is_some();
        if theirs.seat == me.seat {
            // Of two who want one seat, an owner stays; else chance decides.
            let must_go = !paired && (theirs.paired || theirs.nonce > self.nonce);
            return if must_go { (None, Admission::RoomFull) } else { REFUSAL };
        }
        let reply = match secret {
            _ if self.listens_first => {
                Message::Hello(Hello { seat: me.seat, paired: theirs.paired, nonce: self.nonce })
            }
            Some(_) if me.seat == Seat::Guest && !theirs.paired && paired => return REFUSAL,
            Some(secret) if me.seat == Seat::Guest && !theirs.paired => Message::Claim { secret },
            Some(secret) => self.proof(secret, me.seat, theirs),
            None => return (None, Admission::Undecided),
        };
        (Some(reply), Admission::Undecided)
    }

    fn proof(&self, secret: Token, seat: Seat, theirs: Hello) -> Message {
        Message::Proof { mac: mac(secret, seat, self.nonce, theirs.nonce) }
    }
}

fn mac(secret: Token, prover: Seat, provers_nonce: Token, other_nonce: Token) -> Token {
    secret.derive(&format!("proof {} {provers_nonce} {other_nonce}", prover.name()))
}
