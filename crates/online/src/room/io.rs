//! All that goes into a room, and all that comes out.

use std::sync::Arc;
use std::time::Duration;

use crate::wire::PushSubscription;
use crate::{
    EditConflict, Membership, News, Nickname, Phrase, Request, RoomAction, RoomView, SavedCopy,
    Series, SharedStudy, TransportEvent, Violation,
};
use janggi_records::{Edit, Record};
use janggi_rules::Move;

pub enum Input {
    Command(Command),
    Transport(TransportEvent),
    /// Whether every `Persist` so far is stored, or one has failed.
    Stored(bool),
    /// Another window speaks for the seat now.
    SeatTaken,
}

/// What the player does. One that the friend's action has overtaken changes nothing.
#[derive(Clone, Debug)]
pub enum Command {
    /// With the time in seconds since 1970.
    Act(RoomAction, u64),
    Rename(Nickname),
    /// What this device calls the friend. An empty name gives way to the friend's own.
    NameFriend(Nickname),
    Say(Phrase),
    AskForSeat,
    /// Whether to let in the stranger with this number.
    Answer(u32, bool),
    /// Makes a seat link, or ends it.
    ShareSeat(bool),
    /// The same for the watch link.
    AdmitWatchers(bool),
    /// Where this device is told of the friend's actions, if anywhere.
    Subscribe(Option<PushSubscription>),
    /// If it starts as the one that is shared already, it is added to that.
    ShareStudy(Box<Record>, Vec<Move>),
    /// Whether this player is looking at the shared study.
    OpenStudy(bool),
    /// With the record that the player made them in.
    EditStudy(Vec<Edit>, Arc<Record>),
    LookInStudy(Vec<Move>),
    SetSavedCopy(SavedCopy),
    /// Says goodbye. The room is done once the mailbox holds what it should.
    Leave,
    /// The same for good: its links and notifications end too.
    Remove,
}

pub enum Output<E = Event> {
    Send(Request),
    /// Nothing more is sent until it is `Stored`.
    Persist(Persist),
    Event(E),
    /// Replaces the time at which to come back with `Timeout`.
    WakeAt(Duration),
    Done,
}

pub enum Persist {
    Seat(Box<Membership>, Option<Box<Series>>),
    Study(Option<Box<SharedStudy>>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Changed(Box<RoomView>),
    /// The friend's latest action, and what is worth a notification about it.
    FriendActed(RoomAction, Option<News>),
    FriendSaid(Phrase),
    Conflict(EditConflict),
    Incident(Incident),
}

/// Something that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Incident {
    Peer(Violation),
    DamagedMessage,
    /// An action gave way to an earlier one of this player's, which this device did not know of.
    Undone,
    /// Someone came with the code while nobody was there.
    MissedRequest,
    SeatLinkEnded,
    /// A seat link would replace another player's game on this device.
    SeatInUse,
}
