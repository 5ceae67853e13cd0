//! One seat's copy of the room: its action log, and whom it shares secrets with. It knows no
//! transport.

mod sync;

use super::action_log::ActionLog;
use super::membership::{Friend, PeerState};
use super::message::Standing;
use super::watch_link::{SpectatorAccess, SpectatorKey};
use super::{Membership, Phrase, RoomAction, Seat, Series, Terms, Ticket, Token, Violation};
use janggi_table::Denial;

/// Of pending guests, and of retired secrets. The oldest is forgotten first.
const MAX_SECRETS: usize = 8;

#[derive(Clone)]
pub struct Replica {
    pub seat: Seat,
    pub token: Token,
    pub secret: Option<Token>,
    pub log: Option<ActionLog>,
    pub peer_state: PeerState,
    /// How many entries the friend had, by its last word.
    friend_has: usize,
    /// Whether the friend has entries that its last sync message left out, and that are missing
    /// here.
    pub is_behind: bool,
    pub is_diverged: bool,
    /// Whether an action was undone, until the player is told.
    pub has_lost_action: bool,
    /// The friend's new phrase, until the player is told.
    pub heard: Option<Phrase>,
}

/// Differs whenever the membership does, and is quicker to compare.
#[derive(Clone, PartialEq)]
pub struct Revision(Seat, Option<Token>, Option<(Token, Option<Token>)>, PeerState);

fn remember(secrets: &mut Vec<Token>, secret: Token) {
    secrets.retain(|&other| other != secret);
    secrets.push(secret);
    secrets.drain(..secrets.len().saturating_sub(MAX_SECRETS));
}

impl Replica {
    pub fn new(stored: &Membership) -> Result<Replica, Violation> {
        let Membership { seat, token, secret, .. } = *stored;
        let restore = |terms| {
            let log = ActionLog::new(seat, token, terms, stored.peer_state.inherited);
            log.restore(&stored.entries, &stored.pending)
        };
        let log = stored.terms.map(restore).transpose()?;
        let mut replica = Replica::with(seat, token, secret, log, stored.peer_state.clone());
        // A host may have been stored with actions that it had not yet put in order.
        replica.settle();
        Ok(replica)
    }

    fn with(
        seat: Seat,
        token: Token,
        secret: Option<Token>,
        log: Option<ActionLog>,
        peer_state: PeerState,
    ) -> Replica {
        Replica {
            seat,
            token,
            secret,
            log,
            friend_has: peer_state.friend.confirmed,
            peer_state,
            is_behind: false,
            is_diverged: false,
            has_lost_action: false,
            heard: None,
        }
    }

    pub fn membership(&self) -> Membership {
        let Replica { seat, token, secret, .. } = *self;
        let log = self.log.as_ref();
        let [entries, pending] = [ActionLog::entries, ActionLog::pending]
            .map(|list| log.map(list).unwrap_or_default().to_vec());
        let (terms, peer_state) = (log.map(ActionLog::terms), self.peer_state.clone());
        Membership { seat, token, secret, terms, entries, pending, peer_state }
    }

    pub fn revision(&self) -> Revision {
        let log = self.log.as_ref().map(|log| (log.whole_digest(), self.last_mac()));
        Revision(self.seat, self.secret, log, self.peer_state.clone())
    }

    /// The games, once the two have met.
    pub fn series(&self) -> Option<Series> {
        self.secret.and(self.log.as_ref()).map(ActionLog::view)
    }

    pub fn count(&self) -> usize {
        self.log.as_ref().map_or(0, |log| log.entries().len())
    }

    /// A room's first entry is the guest's, an arrangement or `RoomAction::Join`, and binds the
    /// seat.
    pub fn standing(&self) -> Standing {
        match (self.seat, &self.log) {
            _ if self.count() > 0 => Standing::Seated,
            (Seat::Host, Some(_)) => Standing::Open,
            _ => Standing::Waiting,
        }
    }

    /// The friend's, and the pending guests'.
    pub fn secrets(&self) -> impl Iterator<Item = Token> {
        self.secret.iter().chain(self.peer_state.pending_guests.iter().rev()).copied()
    }

    pub fn may_act(&self) -> bool {
        self.secret.is_some()
            && self.log.is_some()
            && !self.is_behind
            && !self.peer_state.has_moved()
    }

    pub fn act(&mut self, action: RoomAction) -> Result<(), Denial> {
        let may_act = self.may_act();
        self.log.as_mut().filter(|_| may_act).ok_or(Denial::NotNow)?.act(action)?;
        self.settle();
        Ok(())
    }

    /// Draws the consequences of a change to the action log.
    fn settle(&mut self) {
        let Some(log) = &mut self.log else { return };
        for _ in 0..2 {
            self.has_lost_action |= log.settle_undone();
            if self.seat == Seat::Host {
                log.order_pending();
            }
        }
        if self.standing() == Standing::Seated {
            for pending_guest in std::mem::take(&mut self.peer_state.pending_guests) {
                remember(&mut self.peer_state.retired, pending_guest);
            }
        }
    }

    fn begin_log(&mut self, terms: Terms) {
        let (seat, token, inherited) = (self.seat, self.token, self.peer_state.inherited);
        self.log.get_or_insert_with(|| ActionLog::new(seat, token, terms, inherited));
    }

    /// The MAC of this player's latest action.
    pub fn last_mac(&self) -> Option<Token> {
        Some(self.log.as_ref()?.last_own()?.mac)
    }

    /// Whether the friend is known to have every action of this player's.
    pub fn is_delivered(&self) -> bool {
        let Some(log) = &self.log else { return true };
        let seen = log.entries().iter().rfind(|it| it.by != self.seat).map_or(0, |it| it.seen);
        let unseen = log.entries().get(seen.max(self.peer_state.friend.confirmed)..);
        let is_own = |entry: &super::action_log::LoggedAction| entry.by == self.seat;
        log.pending().is_empty()
            && (self.seat == Seat::Guest || !unseen.unwrap_or_default().iter().any(is_own))
    }

    fn confirm(&mut self, count: usize) {
        self.peer_state.friend.confirmed =
            self.peer_state.friend.confirmed.max(count.min(self.count()));
    }

    /// An open host keeps a guest's secret, so that the guest can act while the host is away.
    pub fn add_pending_guest(&mut self, secret: Token) {
        if self.standing() == Standing::Open && self.secret != Some(secret) {
            remember(&mut self.peer_state.pending_guests, secret);
        }
    }

    /// Makes whoever shares this secret the friend.
    pub fn befriend(&mut self, secret: Token) {
        if self.secret != Some(secret) {
            self.peer_state.pending_guests.retain(|&pending_guest| pending_guest != secret);
            if let Some(earlier) = self.secret.replace(secret) {
                self.add_pending_guest(earlier);
            }
            self.peer_state.friend = Friend::default();
            self.peer_state.is_replaced = false;
            self.peer_state.mailed = None;
            self.friend_has = 0;
        }
    }

    /// Shuts the friend's device out, and returns the secret for the next. Each of this seat's
    /// devices arrives at the same one.
    pub fn replace_friend(&mut self) -> Option<Token> {
        let earlier = self.secret.take()?;
        remember(&mut self.peer_state.retired, earlier);
        self.befriend(self.token.derive(&format!("after {earlier}")));
        self.is_diverged = false;
        self.secret
    }

    /// Starts afresh in a seat that the other player has granted.
    pub fn take_seat(&mut self, seat: Seat, secret: Token, inherited: usize) {
        let peer_state = PeerState { inherited, ..self.own_peer_state() };
        *self = Replica::with(seat, self.token, Some(secret), None, peer_state);
    }

    /// Becomes a visitor, since the seat is another device's. The games stay among the saved ones.
    fn lose_seat(&mut self) {
        let is_replaced = self.count() > 0 || self.seat == Seat::Host;
        let peer_state = PeerState { is_replaced, ..self.own_peer_state() };
        *self = Replica::with(self.seat, self.token, None, None, peer_state);
    }

    fn own_peer_state(&self) -> PeerState {
        PeerState {
            note: self.peer_state.note.clone(),
            device_epoch: self.peer_state.device_epoch,
            ..PeerState::default()
        }
    }

    /// Makes a watch link, or ends it. Two players who make one at once make the same.
    pub fn admit_watchers(&mut self, admits: bool) {
        let SpectatorAccess { serial, key } = self.peer_state.watchers;
        if key.is_some() != admits {
            let serial = serial.saturating_add(1);
            let key = self.secret.unwrap_or(self.token).derive(&format!("gallery {serial}"));
            self.peer_state.watchers =
                SpectatorAccess { serial, key: admits.then_some(SpectatorKey(key)) };
        }
    }

    pub fn ticket(&self) -> Option<Ticket> {
        let Replica { seat, token, .. } = *self;
        Some(Ticket { seat, inherited: self.peer_state.inherited, token, secret: self.secret? })
    }
}
