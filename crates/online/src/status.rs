//! How things stand, as the player is told it.

/// The state of the connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "testing", derive(strum::VariantArray))]
pub enum Status {
    Connecting,
    Waiting,
    /// Someone has opened a waiting host's link, and has yet to accept.
    OnTheirWay,
    /// A guest has read the invitation, and has yet to accept it.
    Invited,
    /// A joiner found nobody to ask for the seat.
    NobodyHere,
    /// A joiner found someone whose game does not answer.
    Unanswered,
    Connected,
    Away,
    Reconnecting,
    Left,
    Full,
    /// For a seat.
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
