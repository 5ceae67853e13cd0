//! Who gets the other seat: a guest's claim, and a stranger's request for an absent player's.

use std::time::Duration;

use super::{Contact, Session};
use crate::channel::{Asked, Channel, PeerRole};
use crate::link::Link;
use crate::message::{Message, Standing};
use crate::{Seat, SeatRequest};

/// So that someone with the code cannot bury the game in questions.
const PEACE_AFTER_DECLINING: Duration = Duration::from_secs(30);

impl Session {
    fn channels(&self) -> impl Iterator<Item = &Channel> {
        self.links.iter().filter(|link| !link.is_dead(self.now)).filter_map(Link::channel)
    }

    fn has_friend(&self) -> bool {
        self.links.iter().any(|link| link.secret().is_some() && !link.is_dead(self.now))
    }

    /// Whether this device is in no game, and is no host who waits for one.
    fn is_seatless(&self) -> bool {
        let replica = &self.replica;
        let is_fetching = replica.log.is_none() && replica.secret.is_some();
        replica.standing() == Standing::Waiting && !(is_fetching && replica.peer_state.is_shared)
    }

    /// Whether to leave signalling's two places to those who can use them.
    pub fn gives_way(&self) -> bool {
        let is_turned_away = matches!(
            self.contact(),
            Contact::Refused | Contact::Replaced | Contact::Declined | Contact::Incompatible(_)
        );
        self.replica.secret.is_none()
            && self.is_seatless()
            && (is_turned_away || self.has_lost_toss && self.asking.is_none())
    }

    pub fn can_ask(&self) -> bool {
        self.can_ask
            && matches!(self.contact(), Contact::Refused | Contact::Replaced | Contact::Declined)
    }

    /// Asks whoever is seated, now or when they come, for the other seat.
    pub fn ask_for_seat(&mut self) {
        if self.can_ask() {
            let number = 1000 + (self.random().derive("number").0 % 9000) as u16;
            self.asking =
                Some(SeatRequest { number, name: self.replica.peer_state.note.name.clone() });
            for channel in self.links.iter_mut().filter_map(Link::channel_mut) {
                channel.asked = Asked::No;
            }
            self.share();
        }
    }

    pub fn own_request(&self) -> Option<&SeatRequest> {
        self.asking.as_ref()
    }

    /// A stranger's, for the player to decide.
    pub fn seat_request(&self) -> Option<&SeatRequest> {
        self.channels().find_map(|channel| channel.request.as_ref())
    }

    /// Does nothing if the request with that number no longer stands.
    pub fn answer_request(&mut self, number: u16, grants: bool) {
        let has_number =
            |it: &&mut Channel| it.request.as_ref().map(|it| it.number) == Some(number);
        let mut channels = self.links.iter_mut().filter_map(Link::channel_mut).filter(has_number);
        let Some(channel) = channels.next() else { return };
        if grants && let Some(secret) = self.replica.replace_friend() {
            let (seat, inherited) = (self.replica.seat.other(), self.replica.count());
            channel.send(&Message::Grant { seat, secret, inherited });
            channel.request = None;
            self.absence = Contact::None;
            // Only one tunnel gets the seat. The asker's others follow once it proves the secret.
            channels.for_each(|other| other.request = None);
        }
        self.deaf_until = self.now + PEACE_AFTER_DECLINING;
        self.share();
    }

    pub(super) fn hear_stranger(&mut self, index: usize, message: Message) {
        let is_asking = self.asking.is_some() && self.is_seatless();
        let Some(channel) = self.links[index].channel_mut() else { return };
        match message {
            Message::Claim { secret } => self.replica.add_pending_guest(secret),
            Message::Ask(request) => channel.request = Some(request),
            Message::Grant { seat, secret, inherited }
                if is_asking && channel.asked == Asked::Yes =>
            {
                self.replica.take_seat(seat, secret, inherited);
                (self.asking, self.absence) = (None, Contact::None);
            }
            Message::Declined if channel.asked == Asked::Yes => {
                channel.asked = Asked::Declined;
                if self.channels().all(|channel| channel.asked != Asked::Yes) {
                    (self.asking, self.absence) = (None, Contact::Declined);
                }
            }
            _ => {}
        }
    }

    pub(super) fn sort_out_seats(&mut self) {
        // A guest who has acted is waiting for its own host, and trusts no other unasked.
        let is_free = self.replica.last_mac().is_none() || self.asking.is_some();
        let is_guest = self.replica.seat == Seat::Guest && self.is_seatless();
        if is_guest && is_free && !self.has_friend() {
            for index in 0..self.links.len() {
                let fresh = self.seed.derive(&format!("offer {:?}", self.links[index].route));
                if let Some(channel) = self.links[index].channel_mut() {
                    channel.claim(&mut self.replica, fresh);
                }
            }
        }
        for channel in self.links.iter_mut().filter_map(Link::channel_mut) {
            channel.refresh(&mut self.replica);
        }
        if self.has_friend() {
            (self.asking, self.has_lost_toss) = (None, false);
            self.absence = Contact::None;
        } else if self.is_seatless() {
            self.look_for_seat(is_free);
        }
        self.decline_needless_requests();
    }

    fn look_for_seat(&mut self, is_free: bool) {
        for channel in self.links.iter_mut().filter_map(Link::channel_mut) {
            match (channel.role, &self.asking) {
                (PeerRole::Stranger(Standing::Seated), Some(request))
                    if channel.asked == Asked::No =>
                {
                    channel.asked = Asked::Yes;
                    channel.send(&Message::Ask(request.clone()));
                }
                (PeerRole::Stranger(Standing::Waiting), _) => {
                    self.has_lost_toss |= channel.loses_toss();
                }
                (PeerRole::Stranger(standing), None)
                    if (standing == Standing::Seated || !is_free)
                        && self.absence != Contact::Declined =>
                {
                    (self.absence, self.can_ask) = (Contact::Refused, true);
                }
                _ => {}
            }
        }
    }

    /// The player is asked only about an absent friend's seat.
    fn decline_needless_requests(&mut self) {
        let is_free = self.replica.standing() == Standing::Seated
            && self.replica.may_act()
            && self.contact() != Contact::Present
            && self.now >= self.deaf_until;
        for channel in self.links.iter_mut().filter_map(Link::channel_mut) {
            if channel.request.take_if(|_| !is_free).is_some() {
                channel.send(&Message::Declined);
            }
        }
    }
}
