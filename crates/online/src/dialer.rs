//! When to ask the server about the room, and when to open a new signalling socket.
//!
//! matchbox has no timeouts and never reconnects. So while the friend is out of WebRTC's reach the
//! client keeps looking the room up over HTTP, and replaces its socket whenever that one is of no
//! use.

use std::time::Duration;

use super::clock::Clock;
use super::{LookupError, Peer, RoomInfo, Token};

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

const TIME_TO_SIT: Duration = seconds(6);
const TIME_TO_CONNECT: Duration = seconds(15);
/// Longer than a browser waits for a STUN server that does not answer.
const TIME_TO_GIVE_UP: Duration = seconds(50);
/// Half the life of the TURN credentials that a socket is built with.
const SOCKET_LIFE: Duration = seconds(30 * 60);

/// How the friend is reached now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ActiveTransport {
    #[default]
    None,
    Relayed,
    Direct,
}

/// What signalling says about the friend.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Outlook {
    #[default]
    Trying,
    /// Nobody is there, or only someone who does not signal.
    Alone,
    NoRoute,
    Failed(LookupError),
}

#[derive(Default)]
pub struct Dialer {
    pub has_web_rtc: bool,
    pub outlook: Outlook,
    /// Of the signalling room.
    name: Option<Token>,
    /// The same for the lookup that is under way.
    looking_up: Option<Option<Token>>,
    active_transport: ActiveTransport,
    next_lookup: Duration,
    /// When the present socket was opened, while it is trusted.
    dialed: Option<Duration>,
    /// The other socket in the room, and since when the two have been trying.
    meeting: Option<(String, Duration)>,
    /// Lookups in a row that found nothing new.
    idle_lookups: u32,
    /// All since the transport last changed.
    lookups: u32,
}

impl Dialer {
    pub fn name(&self) -> Option<Token> {
        self.name
    }

    /// Returns whether there is a socket in another room, which must be closed.
    pub fn aim_at(&mut self, name: Option<Token>) -> bool {
        let name = name.filter(|_| self.has_web_rtc);
        let earlier = std::mem::replace(&mut self.name, name);
        if earlier != name {
            (self.next_lookup, self.meeting) = (Duration::ZERO, None);
        }
        earlier != name && earlier.is_some()
    }

    /// Whether to look the room up now. The answer goes to `looked_up`.
    pub fn begin_lookup(&mut self, active_transport: ActiveTransport, clock: &Clock) -> bool {
        if active_transport != self.active_transport {
            let Dialer { has_web_rtc, name, looking_up, dialed, .. } = *self;
            *self = Dialer {
                has_web_rtc,
                name,
                looking_up,
                active_transport,
                dialed,
                ..Dialer::default()
            };
        }
        let is_of_use = active_transport == ActiveTransport::None
            || active_transport == ActiveTransport::Relayed && self.name.is_some();
        let begins = is_of_use && self.looking_up.is_none() && clock.has_reached(self.next_lookup);
        if begins {
            self.looking_up = Some(self.name);
        }
        begins
    }

    pub fn socket_ended(&mut self) {
        self.dialed = None;
    }

    /// Returns whether to replace the socket. `silent` is the friend's dead connection, if any.
    pub fn looked_up(
        &mut self,
        answer: Result<&RoomInfo, LookupError>,
        silent: Option<Peer>,
        now: Duration,
    ) -> bool {
        if self.looking_up.take() != Some(self.name) {
            return false;
        }
        self.idle_lookups += 1;
        self.lookups += 1;
        // While the relay carries the game, WebRTC is tried ever less often.
        let wait = match self.active_transport {
            ActiveTransport::Relayed => (self.lookups / 2).min(19),
            _ => (self.idle_lookups / 10).min(4),
        };
        self.next_lookup = now + seconds(1 + u64::from(wait));
        let info = match answer {
            Ok(info) if !info.full => info,
            _ => {
                // After an outage the socket may be dead without either end knowing.
                self.dialed = None;
                self.outlook = answer.map_or_else(Outlook::Failed, |_| Outlook::Alone);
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
        if self.name.is_none() {
            return false;
        }
        let is_useless = self.dialed.map(|dialed| now - dialed).is_none_or(|age| {
            age > SOCKET_LIFE
                || !info.seated && age > TIME_TO_SIT
                || tried.min(age) > TIME_TO_GIVE_UP
                || other.zip(silent).is_some_and(|(other, silent)| other.is(silent.0))
        });
        if is_useless {
            self.dialed = Some(now);
        }
        is_useless
    }
}
