//! Asking for a seat with only the code, and letting the asker in.
//!
//! Both screens show a number that comes from the tunnel and from a nonce of each side. The asker
//! commits to its nonce before it sees the other's. So someone in the middle, who has two tunnels,
//! cannot steer their numbers to match, and can only try again at the rate that is allowed.

use std::time::Duration;

use super::Session;
use crate::channel::{Asking, Channel, PeerRole};
use crate::link::Link;
use crate::message::{Message, Standing};
use crate::one_time_link::Finding;
use crate::{RateLimit, SeatRequest, Status};

/// So that someone with the code cannot bury the game in questions.
const PEACE_AFTER_DECLINING: Duration = Duration::from_secs(30);
/// Of numbers for a seat. Someone in the middle has one chance in 900,000 with each.
const TRIES: RateLimit = RateLimit::per(6, Duration::from_secs(60));

pub struct Seating {
    pub invitation_read: Option<Finding>,
    /// Whether a stranger has said something new since then, perhaps by accepting it.
    pub has_visitors_news: bool,
    /// Whether the seat that this device came for is known to be taken.
    pub is_refused: bool,
    /// Whether the player has asked for it all the same.
    has_asked: bool,
    is_declined: bool,
    tries: RateLimit,
    /// Until when requests for a seat are declined without troubling the player.
    deaf_until: Duration,
}

impl Default for Seating {
    fn default() -> Seating {
        let (invitation_read, has_visitors_news, is_refused, has_asked, is_declined, deaf_until) =
            Default::default();
        Seating {
            invitation_read,
            has_visitors_news,
            is_refused,
            has_asked,
            is_declined,
            tries: TRIES,
            deaf_until,
        }
    }
}

impl Session {
    pub(super) fn channels(&self) -> impl Iterator<Item = &Channel> {
        self.links.iter().filter(|link| !link.is_dead(&self.clock)).filter_map(Link::channel)
    }

    fn has_friend(&self) -> bool {
        self.channels().any(|channel| matches!(channel.role, PeerRole::Friend(_)))
    }

    fn meets(&self, standing: Standing) -> bool {
        self.channels().any(|channel| channel.role == PeerRole::Stranger(standing))
    }

    pub fn has_visitor(&self) -> bool {
        self.is_greeting() || self.meets(Standing::Waiting)
    }

    /// How it stands with a device that has no seat, as far as others have said.
    pub(super) fn seat_status(&self) -> Option<Status> {
        let me = &self.replica;
        let is_at = |stage: fn(&Asking) -> bool| self.channels().any(|it| stage(&it.asking));
        let is_taken =
            self.seating.invitation_read == Some(Finding::Taken) || self.meets(Standing::Seated);
        if self.own_number().is_some() {
            Some(Status::Asking)
        } else if is_at(|it| matches!(it, Asking::Committed(_))) {
            Some(Status::Connecting)
        } else if self.seating.is_declined {
            Some(Status::Declined)
        } else if self.seating.has_asked {
            None
        } else if me.peer_state.is_replaced {
            Some(Status::Replaced)
        } else {
            (me.is_seatless() && (is_taken || self.seating.is_refused)).then_some(Status::Full)
        }
    }

    pub fn can_ask(&self) -> bool {
        matches!(self.contact(), Some(Status::Full | Status::Replaced | Status::Declined))
    }

    /// Asks whoever is seated, now or when they come, for the other seat.
    pub fn ask_for_seat(&mut self) {
        if self.can_ask() {
            (self.seating.has_asked, self.seating.is_declined) = (true, false);
            for channel in self.links.iter_mut().filter_map(Link::channel_mut) {
                channel.asking = Asking::No;
            }
        }
    }

    pub fn own_number(&self) -> Option<u32> {
        self.channels()
            .find_map(|it| if let Asking::Waiting(n) = it.asking { Some(n) } else { None })
    }

    /// A stranger's, for the player to decide.
    pub fn seat_request(&self) -> Option<SeatRequest> {
        self.channels().find_map(|channel| match &channel.asking {
            Asking::Shown(request) => Some(request.clone()),
            _ => None,
        })
    }

    /// Does nothing if the request with that number no longer stands.
    pub fn answer_request(&mut self, number: u32, grants: bool) {
        let is_it =
            |it: &&mut Channel| matches!(&it.asking, Asking::Shown(it) if it.number == number);
        let mut channels = self.links.iter_mut().filter_map(Link::channel_mut);
        let Some(channel) = channels.find(is_it) else { return };
        channel.asking = Asking::No;
        if grants {
            let (seat, secret) = (self.replica.seat.other(), self.replica.replace_friend());
            channel.send(&Message::Grant { seat, secret, inherited: self.replica.count() });
            self.absence = None;
        } else {
            channel.send(&Message::Declined);
        }
        self.seating.deaf_until = self.clock.now + PEACE_AFTER_DECLINING;
    }

    pub(super) fn hear_stranger(&mut self, index: usize, message: Message) {
        let (shown, may_take) = (self.own_number(), self.replica.is_seatless());
        let Some(channel) = self.links[index].channel_mut() else { return };
        channel.asking = match (message, std::mem::replace(&mut channel.asking, Asking::No)) {
            (Message::Ask { name, commitment }, _) if !may_take => Asking::Heard(name, commitment),
            (Message::Challenge(theirs), Asking::Committed(own)) => {
                channel.send(&Message::Reveal(own));
                Asking::Waiting(channel.number(own, theirs))
            }
            (Message::Reveal(theirs), Asking::Challenged(name, commitment, own))
                if theirs.derive("commitment") == commitment =>
            {
                Asking::Shown(SeatRequest { number: channel.number(theirs, own), name })
            }
            (Message::Grant { seat, secret, inherited }, Asking::Waiting(number))
                if may_take && shown == Some(number) =>
            {
                self.replica.take_seat(seat, secret, inherited);
                self.seating = Seating::default();
                Asking::No
            }
            (Message::Declined, Asking::Committed(_) | Asking::Waiting(_)) => {
                self.seating.is_declined = true;
                Asking::Declined
            }
            (_, unchanged) => unchanged,
        };
    }

    pub(super) fn sort_out_seats(&mut self) {
        for channel in self.links.iter_mut().filter_map(Link::channel_mut) {
            channel.refresh(&self.replica);
        }
        if self.has_friend() {
            (self.absence, self.seating.is_declined, self.seating.is_refused) =
                (None, false, false);
        }
        let me = &self.replica;
        self.seating.is_refused |=
            me.secret.is_none() && me.is_seatless() && self.meets(Standing::Seated);
        let has_no_offer = me.secret.is_none()
            && (me.open_invitation().is_none()
                || self.seating.invitation_read == Some(Finding::Missing));
        let (is_seatless, name) = (me.is_seatless(), me.peer_state.note.name.clone());
        // The player is asked only about an empty seat, or an absent friend's.
        let is_free = me.can_let_in()
            && self.contact() != Some(Status::Connected)
            && self.clock.now >= self.seating.deaf_until;
        for channel in self.links.iter_mut().filter_map(Link::channel_mut) {
            let PeerRole::Stranger(standing) = channel.role else {
                channel.asking = Asking::No;
                continue;
            };
            let asks = match standing {
                Standing::Open => self.seating.has_asked || has_no_offer,
                Standing::Seated => self.seating.has_asked,
                Standing::Waiting => false,
            };
            let mut nonce = || {
                self.clock.has_reached(self.seating.tries.ready_at()).then(|| {
                    self.seating.tries.spend(1, self.clock.now);
                    self.seed = self.seed.derive("next");
                    self.seed.derive("nonce")
                })
            };
            match &channel.asking {
                Asking::No if asks && is_seatless && !self.seating.is_declined => {
                    let Some(own) = nonce() else { continue };
                    channel.asking = Asking::Committed(own);
                    let commitment = own.derive("commitment");
                    channel.send(&Message::Ask { name: name.clone(), commitment });
                }
                Asking::Heard(..) | Asking::Challenged(..) | Asking::Shown(_) if !is_free => {
                    channel.asking = Asking::No;
                    channel.send(&Message::Declined);
                }
                Asking::Heard(name, commitment) => {
                    let Some(own) = nonce() else { continue };
                    channel.asking = Asking::Challenged(name.clone(), *commitment, own);
                    channel.send(&Message::Challenge(own));
                }
                _ => {}
            }
        }
    }
}
