//! When to ask the server about the room, when to open a new socket, and what to tell the player.
//!
//! matchbox has no timeouts and never reconnects. So while the friend is out of reach the client
//! keeps looking the room up over HTTP, and replaces its socket whenever that one is of no use.

use std::time::Duration;

use super::{Contact, RoomInfo, Seat};

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

const TIME_TO_SIT: Duration = seconds(6);
const TIME_TO_CONNECT: Duration = seconds(15);
/// Longer than a browser waits for a STUN server that does not answer.
const TIME_TO_GIVE_UP: Duration = seconds(50);
/// Half the life of the TURN credentials that a socket is built with.
const SOCKET_LIFE: Duration = seconds(30 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LookupError {
    Unreachable,
    /// Something answered, but it has no rooms.
    NoServer,
    /// The server limits this address.
    Busy,
    /// No device on this network has the room.
    NotNearby,
    /// The browser lacks it, or has it turned off.
    NoWebRtc,
}

/// The state of the connection, as the player is told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub enum Status {
    Connecting,
    Waiting,
    /// A joiner found nobody.
    CheckCode,
    Connected,
    Away,
    Reconnecting,
    Left,
    Full,
    Unreachable,
    NoServer,
    Busy,
    NoRoute,
    NoWebRtc,
    UpdateHere,
    UpdateThere,
    Diverged,
    /// Another window has taken over the seat.
    Elsewhere,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Outlook {
    #[default]
    Trying,
    Alone,
    Full,
    NoRoute,
    Failed(LookupError),
}

#[derive(Default)]
pub struct Dialer {
    outlook: Outlook,
    next_lookup: Duration,
    /// When the present socket was opened, while it is trusted.
    dialed: Option<Duration>,
    /// The other socket in the room, and since when the two have been trying.
    meeting: Option<(String, Duration)>,
    /// Lookups in a row that found nothing new.
    idle_lookups: u32,
}

impl Dialer {
    /// Whether to look the room up now. Report the answer to `looked_up` before asking again.
    pub fn wants_lookup(&mut self, contact: Contact, now: Duration) -> bool {
        if matches!(contact, Contact::Present | Contact::Away) {
            *self = Dialer { dialed: self.dialed, ..Dialer::default() };
            return false;
        }
        now >= self.next_lookup
    }

    pub fn socket_ended(&mut self) {
        self.dialed = None;
    }

    /// Returns whether to replace the socket. `silent` is the friend's dead connection, if any.
    pub fn looked_up(
        &mut self,
        answer: Result<&RoomInfo, LookupError>,
        silent: Option<&str>,
        now: Duration,
    ) -> bool {
        self.idle_lookups += 1;
        self.next_lookup = now + seconds(1 + u64::from(self.idle_lookups / 10).min(4));
        let info = match answer {
            Ok(info) if !info.full => info,
            _ => {
                // After an outage the socket may be dead without either end knowing.
                self.dialed = None;
                self.outlook = answer.map_or_else(Outlook::Failed, |_| Outlook::Full);
                return false;
            }
        };
        let other = info.other.as_ref();
        if other.map(|other| &other.id) != self.meeting.as_ref().map(|(id, _)| id) {
            self.meeting = other.map(|other| (other.id.clone(), now));
            self.idle_lookups = 0;
        }
        let tried = self.meeting.as_ref().map_or(Duration::ZERO, |(_, since)| now - *since);
        self.outlook = match other {
            None => Outlook::Alone,
            Some(_) if self.outlook == Outlook::NoRoute => Outlook::NoRoute,
            Some(_) if tried < TIME_TO_CONNECT => Outlook::Trying,
            Some(other) if other.awake => Outlook::NoRoute,
            Some(_) => Outlook::Alone,
        };
        let is_useless = self.dialed.map(|dialed| now - dialed).is_none_or(|age| {
            age > SOCKET_LIFE
                || !info.seated && age > TIME_TO_SIT
                || tried.min(age) > TIME_TO_GIVE_UP
                || other.is_some_and(|other| silent == Some(&other.id))
        });
        if is_useless {
            self.dialed = Some(now);
        }
        is_useless
    }

    pub fn status(&self, contact: Contact, seat: Seat, paired: bool) -> Status {
        use LookupError::*;
        match (contact, self.outlook) {
            (Contact::Present, _) => Status::Connected,
            (Contact::Away, _) => Status::Away,
            (Contact::Left, _) => Status::Left,
            (Contact::Diverged, _) => Status::Diverged,
            (Contact::Incompatible(true), _) => Status::UpdateHere,
            (Contact::Incompatible(false), _) => Status::UpdateThere,
            (Contact::Refused, _) | (_, Outlook::Full) => Status::Full,
            (_, Outlook::Trying) if paired => Status::Reconnecting,
            (_, Outlook::Trying) => Status::Connecting,
            (_, Outlook::Alone | Outlook::Failed(NotNearby)) => match seat {
                _ if paired => Status::Away,
                Seat::Host => Status::Waiting,
                Seat::Guest => Status::CheckCode,
            },
            (_, Outlook::NoRoute) => Status::NoRoute,
            (_, Outlook::Failed(NoServer)) if !paired => Status::NoServer,
            (_, Outlook::Failed(Unreachable | NoServer)) => Status::Unreachable,
            (_, Outlook::Failed(NoWebRtc)) => Status::NoWebRtc,
            (_, Outlook::Failed(Busy)) => Status::Busy,
        }
    }
}
