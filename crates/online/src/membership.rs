//! Everything that a player must keep to return to a room.

use serde::{Deserialize, Serialize};

use super::action_log::LoggedAction;
use super::note::Note;
use super::one_time_link::{LinkState, OneTimeLink, Redeeming, invitation_secret};
use super::watch_link::SpectatorAccess;
use super::{Nickname, Seat, SeatLink, Terms, Ticket, Token};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    pub seat: Seat,
    pub(super) token: Token,
    /// Shared with the friend, once there is one.
    pub(super) secret: Option<Token>,
    /// A guest learns them from the host.
    pub(super) terms: Option<Terms>,
    pub(super) entries: Vec<LoggedAction>,
    pub(super) pending: Vec<LoggedAction>,
    #[serde(rename = "ties", default)]
    pub(super) peer_state: PeerState,
}

/// What is known about the other devices. All of it is optional in storage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PeerState {
    /// The secrets of visitors that a host met in version 1 of this format. The first action of any
    /// of them may still wait in a mailbox.
    #[serde(rename = "rivals")]
    pub pending_guests: Vec<Token>,
    /// The secrets of devices that lost the friend's seat, kept to tell them so.
    pub retired: Vec<Token>,
    /// See `ActionLog::inherited`.
    pub inherited: usize,
    /// The host's log MAC on a guest's entries.
    #[serde(rename = "stamp")]
    pub log_mac: Option<Token>,
    /// The MAC of this player's latest action that is in the mailbox.
    #[serde(rename = "posted")]
    pub mailed: Option<Token>,
    /// Of the devices that hold one seat, the one with the highest plays.
    #[serde(rename = "tenure")]
    pub device_epoch: u64,
    /// The highest that was seen on another device with this seat.
    pub successor: u64,
    /// Whether a link carries the seat, so that its mailbox must hold the whole history.
    pub is_shared: bool,
    /// Whether the friend gave this seat to another device.
    pub is_replaced: bool,
    pub note: Note,
    pub friend: Friend,
    /// Whether the room was opened for a study, and so has no game.
    pub is_for_study: bool,
    pub watchers: SpectatorAccess,
    pub invitation: Option<OneTimeLink>,
    pub seat_link: Option<OneTimeLink>,
    pub redeeming: Option<Redeeming>,
    /// What this device calls the friend, in place of the friend's own name.
    pub alias: Nickname,
    /// When the last action was made, in seconds since 1970.
    pub acted: Option<u64>,
    /// The MAC of this player's latest action that needs no push any more.
    pub notified: Option<Token>,
    /// The digest of the push subscription that the server was last given.
    pub subscribed: Option<Token>,
    /// The tag of the last request for a seat that was left while nobody was there.
    pub missed: Option<Token>,
    pub unseen: Unseen,
}

/// What has come while the player was not in the room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unseen {
    pub action: bool,
    pub phrase: bool,
    pub request: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Friend {
    #[serde(rename = "tenure")]
    pub device_epoch: u64,
    /// How many entries it is known to have had.
    pub confirmed: usize,
    pub note: Note,
}

impl PeerState {
    /// Whether another device has taken the seat over.
    pub fn has_moved(&self) -> bool {
        self.successor > self.device_epoch
    }
}

impl Membership {
    /// The host's if it has terms, else a guest's. The token must be random.
    pub fn new(token: Token, terms: Option<Terms>) -> Membership {
        let seat = if terms.is_some() { Seat::Host } else { Seat::Guest };
        let (entries, pending, peer_state) = Default::default();
        Membership { seat, token, secret: None, terms, entries, pending, peer_state }
    }

    /// The host's, in a room that has a study and no game.
    pub fn for_study(token: Token) -> Membership {
        let peer_state = PeerState { is_for_study: true, ..PeerState::default() };
        Membership { peer_state, ..Membership::new(token, Some(Terms::default())) }
    }

    /// The secret of a host's link, while the seat is empty. It is the same each time.
    pub fn invitation(&self) -> Option<Token> {
        self.awaits_guest().then(|| invitation_secret(self.token))
    }

    /// Gives a visitor the secret of an invitation's link. It means nothing to anyone else.
    pub fn invited(mut self, secret: Token) -> Membership {
        if self.is_visitor() && self.seat == Seat::Guest && !self.peer_state.is_replaced {
            self.peer_state.invitation = OneTimeLink::new(secret, LinkState::Open);
        }
        self
    }

    /// Begins to use a seat link, which the room goes on with. `now` is in seconds since 1970.
    pub fn redeeming(mut self, link: SeatLink, now: u64, random: Token) -> Membership {
        let SeatLink { seat, secret, ticket } = link;
        self.seat = seat;
        // This device may have used it up just before a crash.
        if self.peer_state.redeeming.is_none_or(|it| it.secret != secret) {
            self.peer_state.redeeming = Some(Redeeming { secret, ticket, mark: random, time: now });
        }
        self
    }

    /// False if it would replace another player's game.
    pub(super) fn can_redeem(&self, ticket: Ticket) -> bool {
        self.entries.is_empty() || self.token == ticket.token
    }

    /// The history comes later, from the mailbox, the other device or the friend.
    pub(super) fn redeem(&mut self, ticket: Ticket) {
        let Ticket { seat, inherited, token, secret } = ticket;
        let state = &mut self.peer_state;
        if self.token != token || state.inherited != inherited || self.secret.is_none() {
            let seat_link = OneTimeLink::new(SeatLink::first_secret(token), LinkState::Ended);
            let (note, is_shared) = (state.note.clone(), true);
            let peer_state =
                PeerState { inherited, is_shared, note, seat_link, ..PeerState::default() };
            *self = Membership {
                seat,
                secret: Some(secret),
                peer_state,
                ..Membership::new(token, None)
            };
        } else if !state.retired.contains(&secret) && self.secret != Some(secret) {
            // The friend has changed device since.
            (self.secret, state.friend) = (Some(secret), Friend::default());
        }
    }

    /// Makes this the device that plays the seat. `now` is in seconds since 1970.
    pub fn take_over(&mut self, now: u64, random: Token) {
        let latest = self.peer_state.device_epoch.max(self.peer_state.successor);
        let luck = (random.0 % 1000) as u64;
        self.peer_state.device_epoch =
            latest.saturating_add(1).max(now * 1000).saturating_add(luck);
    }

    /// Whether both are copies of one seat. A stranger who asks for that seat has another token.
    pub fn is_same_seat(&self, other: &Membership) -> bool {
        self.token == other.token
    }

    /// Whether this copy is from a device that took the seat later, and lacks nothing of the other.
    pub fn supersedes(&self, other: &Membership) -> bool {
        self.is_same_seat(other)
            && self.peer_state.device_epoch > other.peer_state.device_epoch
            && self.entries.len() >= other.entries.len()
    }

    pub fn is_paired(&self) -> bool {
        self.secret.is_some()
    }

    pub fn is_for_study(&self) -> bool {
        self.peer_state.is_for_study
    }

    pub fn has_moved(&self) -> bool {
        self.peer_state.has_moved()
    }

    /// Whether it is a host who has no guest yet.
    pub fn awaits_guest(&self) -> bool {
        self.seat == Seat::Host && self.terms.is_some() && !self.is_paired()
    }

    /// Whether the friend gave this seat to another device, or a seat is on its way to this one.
    pub fn may_get_seat(&self) -> bool {
        self.peer_state.is_replaced || self.peer_state.redeeming.is_some()
    }

    /// Whether there is no seat in it to return to.
    pub fn is_visitor(&self) -> bool {
        !self.is_paired() && self.terms.is_none()
    }

    /// What the server knows the seat by. It cannot work out the token from this.
    pub fn seat_key(&self) -> String {
        self.token.derive("seat").to_string()
    }
}
