//! What the mailbox of a one-time link should hold, and what its answers mean.

use curve25519_dalek::MontgomeryPoint;
use serde::{Deserialize, Serialize};

use super::{Job, Purpose};
use crate::json::to_text;
use crate::one_time_link::{Finding, LinkState, OneTimeLink, PublicKey, Redeeming, public_key};
use crate::replica::Replica;
use crate::sealed::{seal, unseal};
use crate::wire::{MailboxReply, message_tag};
use crate::{Incident, News, Nickname, Seat, Terms, Token};

/// What the host leaves for whoever has the link.
#[derive(Serialize, Deserialize)]
struct Offer {
    key: PublicKey,
    terms: Terms,
    name: Nickname,
    study: bool,
}

fn closing(purpose: Purpose, secret: Token, mark: String) -> Job {
    Job { put: [Some(String::new()), Some(mark)], closes: true, ..Job::new(purpose, secret) }
}

fn offering(purpose: Purpose, secret: Token, offer: &impl Serialize) -> Job {
    let put = [Some(seal(&to_text(offer), secret, "offer")), None];
    Job { put, polls: true, ..Job::new(purpose, secret) }
}

fn is_closed_by(mark: &str, reply: &MailboxReply) -> bool {
    reply.slots[1].as_ref().is_some_and(|slot| slot.tag == message_tag(mark))
}

impl Replica {
    /// The secret of the two friends. Having the link does not give it.
    fn agree(&self, invitation: Token, other: PublicKey) -> Token {
        let shared = MontgomeryPoint(other).mul_clamped(self.token.key("invitation"));
        invitation.derive(&format!("accepted {}", Token::of_bytes(&shared.0)))
    }

    fn acceptance(&self, invitation: Token) -> String {
        seal(&to_text(&public_key(self.token)), invitation, "acceptance")
    }

    pub fn invitation_job(&self) -> Option<Job> {
        let OneTimeLink { secret, state } = self.peer_state.invitation?;
        // The guest's first action is in the mailbox before the host is told to look there.
        let has_accepted = self.last_mac().is_some() && self.peer_state.mailed == self.last_mac();
        Some(match (self.seat, state) {
            (_, LinkState::Ended) => return None,
            (Seat::Host, LinkState::Closing) => closing(Purpose::Invitation, secret, String::new()),
            (Seat::Host, LinkState::Open) => {
                let offer = Offer {
                    key: public_key(self.token),
                    terms: self.log.as_ref()?.terms(),
                    name: self.peer_state.note.name.clone(),
                    study: self.peer_state.is_for_study,
                };
                Job { subscribes: true, ..offering(Purpose::Invitation, secret, &offer) }
            }
            (Seat::Guest, LinkState::Open) if !has_accepted => {
                Job { polls: true, ..Job::new(Purpose::Invitation, secret) }
            }
            (Seat::Guest, _) => {
                let notify = Some(News::Accepted);
                Job { notify, ..closing(Purpose::Invitation, secret, self.acceptance(secret)) }
            }
        })
    }

    pub fn read_invitation(&mut self, secret: Token, reply: &MailboxReply) -> Finding {
        if self.seat == Seat::Host {
            self.read_acceptance(secret, reply);
        } else if self.peer_state.invitation.is_none_or(|it| it.state == LinkState::Ended) {
            // The host's word came first.
        } else if is_closed_by(&self.acceptance(secret), reply) {
            self.peer_state.invitation = OneTimeLink::new(secret, LinkState::Closing);
        } else if reply.closed {
            self.lose_seat();
            self.peer_state.invitation = OneTimeLink::new(secret, LinkState::Open);
            return Finding::Taken;
        } else if let Some(offer) = unseal::<Offer>(reply.text(0), secret, "offer")
            && Token::of_bytes(&offer.key) == secret
        {
            self.befriend(self.agree(secret, offer.key));
            self.begin_log(offer.terms);
            self.peer_state.friend.note.name = offer.name;
            self.peer_state.is_for_study = offer.study;
        }
        if self.secret.is_some() { Finding::Open } else { Finding::Missing }
    }

    fn read_acceptance(&mut self, secret: Token, reply: &MailboxReply) {
        if !reply.closed {
            if self.is_open() {
                self.peer_state.mailed = reply.slots[0].as_ref().map(|slot| slot.tag);
            }
            return;
        }
        self.peer_state.invitation = OneTimeLink::new(secret, LinkState::Ended);
        match unseal(reply.text(1), secret, "acceptance").map(|key| self.agree(secret, key)) {
            Some(guest) if self.is_open() => self.befriend(guest),
            // The host has let someone else in meanwhile.
            Some(guest) if self.secret != Some(guest) => self.retire(guest),
            _ => {}
        }
    }

    pub fn seat_link_job(&self) -> Option<Job> {
        let OneTimeLink { secret, state } = self.peer_state.seat_link?;
        match state {
            LinkState::Open => Some(offering(Purpose::SeatLink, secret, &self.ticket()?)),
            LinkState::Closing => Some(closing(Purpose::SeatLink, secret, String::new())),
            LinkState::Ended => None,
        }
    }

    pub fn read_seat_link(&mut self, secret: Token, reply: &MailboxReply) {
        if reply.closed && self.peer_state.seat_link.is_some_and(|it| it.secret == secret) {
            self.peer_state.seat_link = OneTimeLink::new(secret, LinkState::Ended);
        }
    }

    /// The ticket is stored before the link is used up, so that a crash between the two loses
    /// nothing.
    pub fn redeeming_job(&self) -> Option<Job> {
        let Redeeming { secret, ticket, mark, .. } = self.peer_state.redeeming?;
        let is_fit = ticket.is_some_and(|ticket| self.membership().can_redeem(ticket));
        let read = Job::new(Purpose::Redeeming, secret);
        Some(if is_fit { closing(Purpose::Redeeming, secret, mark.to_string()) } else { read })
    }

    pub fn read_redeeming(&mut self, reply: &MailboxReply) {
        let Some(redeeming) = self.peer_state.redeeming.take() else { return };
        let Redeeming { secret, mark, time, .. } = redeeming;
        let ticket = redeeming.ticket.or_else(|| unseal(reply.text(0), secret, "offer"));
        let mut seat = self.membership();
        match ticket {
            Some(ticket) if is_closed_by(&mark.to_string(), reply) => {
                seat.redeem(ticket);
                seat.take_over(time, mark);
                *self = Replica::new(&seat).expect("its log is this one, or empty");
            }
            Some(ticket) if !seat.can_redeem(ticket) => self.incidents.push(Incident::SeatInUse),
            Some(_) if !reply.closed => {
                self.peer_state.redeeming = Some(Redeeming { ticket, ..redeeming });
            }
            _ => self.incidents.push(Incident::SeatLinkEnded),
        }
    }
}
