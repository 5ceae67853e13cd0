//! Everything that a player must keep to return to a room.

use serde::{Deserialize, Serialize};

use super::action_log::LoggedAction;
use super::note::Note;
use super::watch_link::SpectatorAccess;
use super::{Seat, Terms, Ticket, Token};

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
    /// The secrets of other guests that the host has met, while none has acted.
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
    #[serde(skip_serializing_if = "is_default")]
    pub is_for_study: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub watchers: SpectatorAccess,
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

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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

    /// The history comes later, from the mailbox, the other device or the friend.
    pub fn from_ticket(ticket: Ticket) -> Membership {
        let Ticket { seat, inherited, token, secret } = ticket;
        let peer_state = PeerState { inherited, is_shared: true, ..PeerState::default() };
        Membership { seat, secret: Some(secret), peer_state, ..Membership::new(token, None) }
    }

    /// Opens a ticket on a device that has the same seat of that room already. Returns false, and
    /// changes nothing, if it would replace another player's game.
    pub fn redeem(&mut self, ticket: Ticket) -> bool {
        let is_same = self.token == ticket.token && self.peer_state.inherited == ticket.inherited;
        if is_same && self.is_paired() {
            if !self.peer_state.retired.contains(&ticket.secret)
                && self.secret != Some(ticket.secret)
            {
                // The friend has changed device since.
                self.secret = Some(ticket.secret);
                self.peer_state.friend = Friend::default();
            }
        } else if self.entries.is_empty() || self.token == ticket.token {
            *self = Membership::from_ticket(ticket);
        } else {
            return false;
        }
        true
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

    /// Whether it is a host whose guest has yet to act.
    pub fn awaits_guest(&self) -> bool {
        self.seat == Seat::Host && self.terms.is_some() && self.entries.is_empty()
    }

    /// Whether there is no seat in it to return to.
    pub fn is_visitor(&self) -> bool {
        !self.is_paired() && self.terms.is_none()
    }

    /// What the server knows the seat by. It cannot work out the token from this.
    pub fn seat_key(&self) -> String {
        self.token.derive("seat").to_string()
    }

    /// The same for the relay, where two devices with one seat must be able to meet.
    pub(super) fn device_key(&self) -> String {
        match self.peer_state.device_epoch {
            0 => self.seat_key(),
            device_epoch => self.token.derive(&format!("device {device_epoch}")).to_string(),
        }
    }
}
