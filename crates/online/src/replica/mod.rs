//! One seat's copy of the room: its action log, and whom it shares secrets with. It knows no
//! transport.

mod sync;

use super::action_log::{ActionLog, LoggedAction};
use super::membership::{Friend, PeerState};
use super::message::Standing;
use super::one_time_link::{LinkState, OneTimeLink};
use super::watch_link::{SpectatorAccess, SpectatorKey};
use super::{
    Incident, Membership, Nickname, RoomAction, Seat, SeatLink, Series, Terms, Ticket, Token,
    Violation,
};
use janggi_table::Denial;

/// The oldest is forgotten first.
const MAX_RETIRED: usize = 8;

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
    /// Until the player is told.
    pub incidents: Vec<Incident>,
}

/// Differs whenever the membership does, and is quicker to compare.
#[derive(Clone, PartialEq)]
pub struct Revision(Seat, Option<Token>, Option<(Token, Option<Token>)>, PeerState);

impl Replica {
    pub fn new(stored: &Membership) -> Result<Replica, Violation> {
        let Membership { seat, token, secret, .. } = *stored;
        let restore = |terms| {
            let log = ActionLog::new(seat, token, terms, stored.peer_state.inherited);
            log.restore(&stored.entries, &stored.pending)
        };
        let log = stored.terms.map(restore).transpose()?;
        let mut state = stored.peer_state.clone();
        if state.invitation.is_none() {
            state.invitation =
                stored.invitation().and_then(|it| OneTimeLink::new(it, LinkState::Open));
        }
        if state.is_shared && state.seat_link.is_none() {
            // The link is of version 1, and was used if the seat has been on another device.
            let is_used = state.device_epoch.max(state.successor) > 0;
            let link_state = if is_used { LinkState::Closing } else { LinkState::Open };
            state.seat_link = OneTimeLink::new(SeatLink::first_secret(token), link_state);
        }
        let mut replica = Replica::with(seat, token, secret, log, state);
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
            incidents: Vec::new(),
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

    /// Whether it is a host who has no guest yet.
    pub fn is_open(&self) -> bool {
        self.seat == Seat::Host && self.log.is_some() && self.secret.is_none()
    }

    /// Whether it is a guest who has read an invitation, and has yet to accept it.
    pub fn is_invited(&self) -> bool {
        self.secret.is_some() && self.proved_secret().is_none() && self.last_mac().is_none()
    }

    pub fn standing(&self) -> Standing {
        match (self.seat, &self.log) {
            _ if self.is_open() => Standing::Open,
            (Seat::Host, Some(_)) => Standing::Seated,
            _ if self.count() > 0 => Standing::Seated,
            _ => Standing::Waiting,
        }
    }

    /// Whether this device is in no game, and is no host who waits for one.
    pub fn is_seatless(&self) -> bool {
        self.standing() == Standing::Waiting && self.proved_secret().is_none()
    }

    /// The link's secret, while it can be accepted as far as this device knows.
    pub fn open_invitation(&self) -> Option<Token> {
        self.peer_state.invitation.filter(|it| it.state == LinkState::Open).map(|it| it.secret)
    }

    /// The friends' secret, unless it is a guest's who has yet to win the seat.
    pub fn proved_secret(&self) -> Option<Token> {
        self.secret.filter(|_| self.seat == Seat::Host || self.open_invitation().is_none())
    }

    pub fn end_links(&mut self) {
        let invitation = self.peer_state.invitation.as_mut().filter(|_| self.seat == Seat::Host);
        for link in invitation.into_iter().chain(&mut self.peer_state.seat_link) {
            link.state = link.state.max(LinkState::Closing);
        }
    }

    pub fn can_let_in(&self) -> bool {
        self.is_open() || self.standing() == Standing::Seated && self.may_act()
    }

    pub fn friends_name(&self) -> &Nickname {
        let PeerState { alias, friend, .. } = &self.peer_state;
        if alias.text().is_some() { alias } else { &friend.note.name }
    }

    /// What the server knows the seat by.
    pub fn seat_key(&self) -> String {
        self.token.derive("seat").to_string()
    }

    /// The same for the relay, where two devices with one seat must be able to meet.
    pub fn device_key(&self) -> String {
        match self.peer_state.device_epoch {
            0 => self.seat_key(),
            device_epoch => self.token.derive(&format!("device {device_epoch}")).to_string(),
        }
    }

    pub fn may_act(&self) -> bool {
        self.secret.is_some()
            && self.log.is_some()
            && !self.is_behind
            && self.peer_state.redeeming.is_none()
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
            self.incidents.extend(log.settle_undone().then_some(Incident::Undone));
            if self.seat == Seat::Host {
                log.order_pending();
            }
        }
        if self.count() > 0 {
            std::mem::take(&mut self.peer_state.pending_guests)
                .into_iter()
                .for_each(|it| self.retire(it));
        }
    }

    pub fn retire(&mut self, secret: Token) {
        let retired = &mut self.peer_state.retired;
        retired.retain(|&other| other != secret);
        retired.push(secret);
        retired.drain(..retired.len().saturating_sub(MAX_RETIRED));
    }

    pub fn begin_log(&mut self, terms: Terms) {
        let (seat, token, inherited) = (self.seat, self.token, self.peer_state.inherited);
        self.log.get_or_insert_with(|| ActionLog::new(seat, token, terms, inherited));
    }

    /// The MAC of this player's latest action.
    pub fn last_mac(&self) -> Option<Token> {
        Some(self.log.as_ref()?.last_own()?.mac)
    }

    pub fn friends_last(&self) -> Option<&LoggedAction> {
        self.log.as_ref()?.entries().iter().rfind(|entry| entry.by != self.seat)
    }

    /// Whether the friend will find this player's last action in the mailbox.
    pub fn is_mailed(&self) -> bool {
        self.peer_state.mailed == self.last_mac() && self.proved_secret().is_some()
    }

    /// Whether the friend is known to have every action of this player's.
    pub fn is_delivered(&self) -> bool {
        let Some(log) = &self.log else { return true };
        let seen = self.friends_last().map_or(0, |it| it.seen);
        let unseen = log.entries().get(seen.max(self.peer_state.friend.confirmed)..);
        let is_own = |entry: &LoggedAction| entry.by == self.seat;
        log.pending().is_empty()
            && (self.seat == Seat::Guest || !unseen.unwrap_or_default().iter().any(is_own))
    }

    fn confirm(&mut self, count: usize) {
        self.peer_state.friend.confirmed =
            self.peer_state.friend.confirmed.max(count.min(self.count()));
    }

    /// Makes whoever shares this secret the friend, and shuts out the one before.
    pub fn befriend(&mut self, secret: Token) {
        if self.secret != Some(secret) {
            self.peer_state.pending_guests.retain(|&pending_guest| pending_guest != secret);
            self.secret.replace(secret).into_iter().for_each(|earlier| self.retire(earlier));
            let state = &mut self.peer_state;
            (state.friend, state.is_replaced, state.mailed) = (Friend::default(), false, None);
            self.friend_has = 0;
            if let Some(link) = state.invitation.as_mut().filter(|_| self.seat == Seat::Host) {
                link.state = link.state.max(LinkState::Closing);
            }
        }
    }

    /// Returns the secret for the friend's next device. Each of this seat's devices arrives at the
    /// same one.
    pub fn replace_friend(&mut self) -> Token {
        let secret = self.token.derive(&format!("after {}", self.secret.unwrap_or_default()));
        self.befriend(secret);
        self.is_diverged = false;
        secret
    }

    /// Starts afresh in a seat that the other player has granted.
    pub fn take_seat(&mut self, seat: Seat, secret: Token, inherited: usize) {
        let peer_state = PeerState { inherited, ..self.own_peer_state() };
        *self = Replica::with(seat, self.token, Some(secret), None, peer_state);
    }

    /// Becomes a visitor, since the seat is another device's. The games stay among the saved ones.
    pub fn lose_seat(&mut self) {
        let is_replaced = self.standing() == Standing::Seated;
        let alias = if is_replaced { self.friends_name() } else { &self.peer_state.alias }.clone();
        let peer_state = PeerState { is_replaced, alias, ..self.own_peer_state() };
        *self = Replica::with(self.seat, self.token, None, None, peer_state);
    }

    fn own_peer_state(&self) -> PeerState {
        let PeerState { note, alias, device_epoch, missed, invitation, .. } =
            self.peer_state.clone();
        let invitation = invitation.and_then(|it| OneTimeLink::new(it.secret, LinkState::Ended));
        PeerState { note, alias, device_epoch, missed, invitation, ..PeerState::default() }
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
        Some(Ticket {
            seat,
            inherited: self.peer_state.inherited,
            token,
            secret: self.proved_secret()?,
        })
    }
}
