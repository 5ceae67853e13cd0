//! One seat's copy of the room: its ledger, and whom it shares secrets with. It knows no road.

mod letters;

use super::ledger::Ledger;
use super::membership::{Friend, Ties};
use super::message::Standing;
use super::watch_link::{Admission, GalleryKey};
use super::{Deed, Membership, Phrase, Seat, Series, Terms, Ticket, Token, Violation};
use janggi_table::Denial;

/// Of rivals, and of retired secrets. The oldest is forgotten first.
const MAX_SECRETS: usize = 8;

#[derive(Clone)]
pub struct Replica {
    pub seat: Seat,
    pub token: Token,
    pub secret: Option<Token>,
    pub ledger: Option<Ledger>,
    pub ties: Ties,
    /// How many entries the friend had, by its last word.
    friend_has: usize,
    /// Whether the friend has entries that its last letter left out, and that are missing here.
    pub is_behind: bool,
    pub is_diverged: bool,
    /// Whether a deed was undone, until the player is told.
    pub has_lost_deed: bool,
    /// The friend's new phrase, until the player is told.
    pub heard: Option<Phrase>,
}

/// Differs whenever the membership does, and is quicker to compare.
#[derive(Clone, PartialEq)]
pub struct Revision(Seat, Option<Token>, Option<(Token, Option<Token>)>, Ties);

fn remember(secrets: &mut Vec<Token>, secret: Token) {
    secrets.retain(|&other| other != secret);
    secrets.push(secret);
    secrets.drain(..secrets.len().saturating_sub(MAX_SECRETS));
}

impl Replica {
    pub fn new(stored: &Membership) -> Result<Replica, Violation> {
        let Membership { seat, token, secret, .. } = *stored;
        let restore = |terms| {
            let ledger = Ledger::new(seat, token, terms, stored.ties.inherited);
            ledger.restore(&stored.entries, &stored.pending)
        };
        let ledger = stored.terms.map(restore).transpose()?;
        let mut replica = Replica::with(seat, token, secret, ledger, stored.ties.clone());
        // A host may have been stored with deeds that it had not yet put in order.
        replica.settle();
        Ok(replica)
    }

    fn with(
        seat: Seat,
        token: Token,
        secret: Option<Token>,
        ledger: Option<Ledger>,
        ties: Ties,
    ) -> Replica {
        Replica {
            seat,
            token,
            secret,
            ledger,
            friend_has: ties.friend.confirmed,
            ties,
            is_behind: false,
            is_diverged: false,
            has_lost_deed: false,
            heard: None,
        }
    }

    pub fn membership(&self) -> Membership {
        let Replica { seat, token, secret, .. } = *self;
        let ledger = self.ledger.as_ref();
        let [entries, pending] = [Ledger::entries, Ledger::pending]
            .map(|list| ledger.map(list).unwrap_or_default().to_vec());
        let (terms, ties) = (ledger.map(Ledger::terms), self.ties.clone());
        Membership { seat, token, secret, terms, entries, pending, ties }
    }

    pub fn revision(&self) -> Revision {
        let ledger = self.ledger.as_ref().map(|ledger| (ledger.whole_digest(), self.last_seal()));
        Revision(self.seat, self.secret, ledger, self.ties.clone())
    }

    /// The games, once the two have met.
    pub fn series(&self) -> Option<Series> {
        self.secret.and(self.ledger.as_ref()).map(Ledger::view)
    }

    pub fn count(&self) -> usize {
        self.ledger.as_ref().map_or(0, |ledger| ledger.entries().len())
    }

    /// A room's first entry is the guest's, an arrangement or `Deed::Join`, and binds the seat.
    pub fn standing(&self) -> Standing {
        match (self.seat, &self.ledger) {
            _ if self.count() > 0 => Standing::Seated,
            (Seat::Host, Some(_)) => Standing::Open,
            _ => Standing::Waiting,
        }
    }

    /// The friend's, and the rivals'.
    pub fn secrets(&self) -> impl Iterator<Item = Token> {
        self.secret.iter().chain(self.ties.rivals.iter().rev()).copied()
    }

    pub fn may_act(&self) -> bool {
        self.secret.is_some() && self.ledger.is_some() && !self.is_behind && !self.ties.has_moved()
    }

    pub fn act(&mut self, deed: Deed) -> Result<(), Denial> {
        let may_act = self.may_act();
        self.ledger.as_mut().filter(|_| may_act).ok_or(Denial::NotNow)?.act(deed)?;
        self.settle();
        Ok(())
    }

    /// Draws the consequences of a change to the ledger.
    fn settle(&mut self) {
        let Some(ledger) = &mut self.ledger else { return };
        for _ in 0..2 {
            self.has_lost_deed |= ledger.settle_undone();
            if self.seat == Seat::Host {
                ledger.order_pending();
            }
        }
        if self.standing() == Standing::Seated {
            for rival in std::mem::take(&mut self.ties.rivals) {
                remember(&mut self.ties.retired, rival);
            }
        }
    }

    fn begin_ledger(&mut self, terms: Terms) {
        let (seat, token, inherited) = (self.seat, self.token, self.ties.inherited);
        self.ledger.get_or_insert_with(|| Ledger::new(seat, token, terms, inherited));
    }

    /// The seal of this player's latest deed.
    pub fn last_seal(&self) -> Option<Token> {
        Some(self.ledger.as_ref()?.last_own()?.seal)
    }

    /// Whether the friend is known to have every deed of this player's.
    pub fn is_delivered(&self) -> bool {
        let Some(ledger) = &self.ledger else { return true };
        let seen = ledger.entries().iter().rfind(|it| it.by != self.seat).map_or(0, |it| it.seen);
        let unseen = ledger.entries().get(seen.max(self.ties.friend.confirmed)..);
        let is_own = |entry: &super::ledger::Entry| entry.by == self.seat;
        ledger.pending().is_empty()
            && (self.seat == Seat::Guest || !unseen.unwrap_or_default().iter().any(is_own))
    }

    fn confirm(&mut self, count: usize) {
        self.ties.friend.confirmed = self.ties.friend.confirmed.max(count.min(self.count()));
    }

    /// An open host keeps a guest's secret, so that the guest can act while the host is away.
    pub fn add_rival(&mut self, secret: Token) {
        if self.standing() == Standing::Open && self.secret != Some(secret) {
            remember(&mut self.ties.rivals, secret);
        }
    }

    /// Makes whoever shares this secret the friend.
    pub fn befriend(&mut self, secret: Token) {
        if self.secret != Some(secret) {
            self.ties.rivals.retain(|&rival| rival != secret);
            if let Some(earlier) = self.secret.replace(secret) {
                self.add_rival(earlier);
            }
            self.ties.friend = Friend::default();
            self.ties.is_replaced = false;
            self.ties.posted = None;
            self.friend_has = 0;
        }
    }

    /// Shuts the friend's device out, and returns the secret for the next. Each of this seat's
    /// devices arrives at the same one.
    pub fn replace_friend(&mut self) -> Option<Token> {
        let earlier = self.secret.take()?;
        remember(&mut self.ties.retired, earlier);
        self.befriend(self.token.derive(&format!("after {earlier}")));
        self.is_diverged = false;
        self.secret
    }

    /// Starts afresh in a seat that the other player has granted.
    pub fn take_seat(&mut self, seat: Seat, secret: Token, inherited: usize) {
        let ties = Ties { inherited, ..self.own_ties() };
        *self = Replica::with(seat, self.token, Some(secret), None, ties);
    }

    /// Becomes a visitor, since the seat is another device's. The games stay among the saved ones.
    fn lose_seat(&mut self) {
        let is_replaced = self.count() > 0 || self.seat == Seat::Host;
        let ties = Ties { is_replaced, ..self.own_ties() };
        *self = Replica::with(self.seat, self.token, None, None, ties);
    }

    fn own_ties(&self) -> Ties {
        Ties { note: self.ties.note.clone(), tenure: self.ties.tenure, ..Ties::default() }
    }

    /// Makes a watch link, or ends it. Two players who make one at once make the same.
    pub fn admit_watchers(&mut self, admits: bool) {
        let Admission { serial, key } = self.ties.watchers;
        if key.is_some() != admits {
            let serial = serial.saturating_add(1);
            let key = self.secret.unwrap_or(self.token).derive(&format!("gallery {serial}"));
            self.ties.watchers = Admission { serial, key: admits.then_some(GalleryKey(key)) };
        }
    }

    pub fn ticket(&self) -> Option<Ticket> {
        let Replica { seat, token, .. } = *self;
        Some(Ticket { seat, inherited: self.ties.inherited, token, secret: self.secret? })
    }
}
