//! How things stand, as the player is told it.

use super::dialer::Outlook;
use super::{Contact, LookupError, Seat};

/// The state of the connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "testing", derive(strum::VariantArray))]
pub enum Status {
    Connecting,
    Waiting,
    /// Someone has opened a waiting host's link, and is still loading the game.
    OnTheirWay,
    /// A joiner found nobody.
    CheckCode,
    /// A joiner found someone whose game does not answer.
    Unanswered,
    Connected,
    Away,
    Reconnecting,
    Left,
    Full,
    /// For an absent player's seat.
    Asking,
    Declined,
    /// The friend gave the seat to another device.
    Replaced,
    /// This player went on with another device.
    Moved,
    /// This device has the seat, but not yet the game.
    Fetching,
    Unreachable,
    NoServer,
    Busy,
    NoRoute,
    NoWebRtc,
    UpdateHere,
    UpdateThere,
    UpdateServer,
    Diverged,
    /// Another window has taken over the seat.
    Elsewhere,
}

/// How far this player's last action has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    NotSent(DeliveryError),
    /// It is in the mailbox.
    Sent,
    /// The friend's device has it.
    Delivered,
}

/// What keeps an action out of the mailbox.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeliveryError {
    #[default]
    Offline,
    /// The sync message is too long for a mailbox.
    TooLarge,
    MailboxFull,
    /// Nothing is sent before this device has stored it.
    Unsaved,
}

/// How far this device has come in the room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JoinState {
    Unmet(Seat),
    Fetching,
    Met,
}

impl Status {
    pub(super) fn of(contact: Contact, outlook: Outlook, progress: JoinState) -> Status {
        use LookupError::*;
        let is_unmet = matches!(progress, JoinState::Unmet(_));
        let alone = |as_guest| match progress {
            JoinState::Unmet(Seat::Host) => Status::Waiting,
            JoinState::Unmet(Seat::Guest) => as_guest,
            JoinState::Fetching => Status::Fetching,
            JoinState::Met => Status::Away,
        };
        match (contact, outlook) {
            (Contact::Present | Contact::Away, _) if progress == JoinState::Fetching => {
                Status::Fetching
            }
            (Contact::Present, _) => Status::Connected,
            (Contact::Away, _) => Status::Away,
            (Contact::Left, _) => Status::Left,
            (Contact::Moved, _) => Status::Moved,
            (Contact::Replaced, _) => Status::Replaced,
            (Contact::Declined, _) => Status::Declined,
            (Contact::Diverged, _) => Status::Diverged,
            (Contact::Incompatible(true), _) => Status::UpdateHere,
            (Contact::Incompatible(false), _) => Status::UpdateThere,
            (Contact::Refused, _) => Status::Full,
            (Contact::Greeting, _) | (Contact::None, Outlook::Trying) if is_unmet => {
                Status::Connecting
            }
            (Contact::Greeting, _) => Status::Reconnecting,
            (_, Outlook::Failed(UpdateHere)) => Status::UpdateHere,
            (_, Outlook::Failed(UpdateThere)) => Status::UpdateThere,
            (_, Outlook::Failed(UpdateServer)) => Status::UpdateServer,
            (_, Outlook::Failed(NoServer)) if is_unmet => Status::NoServer,
            (_, Outlook::Failed(Unreachable | NoServer)) => Status::Unreachable,
            (_, Outlook::NoWebRtc) => Status::NoWebRtc,
            (_, Outlook::Failed(Busy)) => Status::Busy,
            (Contact::Asking, _) => Status::Asking,
            (Contact::Behind, _) => Status::Fetching,
            (_, Outlook::Trying) if progress == JoinState::Fetching => Status::Fetching,
            (_, Outlook::Trying) => Status::Reconnecting,
            (_, Outlook::Full) => Status::Full,
            (_, Outlook::Alone | Outlook::Failed(NotNearby)) => alone(Status::CheckCode),
            (_, Outlook::Unanswered) => alone(Status::Unanswered),
            (_, Outlook::NoRoute) => Status::NoRoute,
        }
    }
}
