//! Keeping a socket to the server open: the relay's, or a spectator channel's.

use std::time::Duration;

use super::clock::Clock;
use super::wire::Frame;
use super::{Request, Socket};

const BEAT: Duration = Duration::from_secs(20);
/// For the socket to open, and for a beat to come back.
const PATIENCE: Duration = Duration::from_secs(8);
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LAST_RETRY: Duration = Duration::from_secs(5);
/// A loading page knocks every 3 seconds, but not while the game starts, which is slow on a phone.
const KNOCK_LASTS: Duration = Duration::from_secs(15);

#[derive(Default)]
pub struct Relay {
    /// Whether the server has answered on the present socket.
    is_open: bool,
    /// Whether the socket is to be replaced when `due`, for want of an answer.
    is_awaited: bool,
    due: Duration,
    /// How many sockets in a row have closed without an answer.
    failures: u32,
    last_knock: Option<Duration>,
}

impl Relay {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether its first try is under way.
    pub fn is_opening(&self) -> bool {
        !self.is_open && self.is_awaited && self.failures == 0
    }

    /// Whether it has failed too often in a row for a passing outage.
    pub fn is_blocked(&self) -> bool {
        self.failures > 3
    }

    /// Whether someone is loading the room's page.
    pub fn has_visitor(&self, clock: &Clock) -> bool {
        self.last_knock.is_some_and(|knock| !clock.has_reached(knock + KNOCK_LASTS))
    }

    pub fn heard_knock(&mut self, now: Duration) {
        self.last_knock = Some(now);
    }

    pub fn tend(
        &mut self,
        socket: Socket,
        url: impl FnOnce() -> String,
        clock: &Clock,
    ) -> Option<Request> {
        let now = clock.now;
        // After a sleep the socket may be dead, or its answer may be waiting to be read.
        if !clock.slept.is_zero() && self.is_open && self.due != now + PATIENCE {
            (self.due, self.is_awaited) = (now, false);
        }
        if !clock.has_reached(self.due) {
            return None;
        }
        self.failures += u32::from(self.is_awaited);
        self.is_open &= !self.is_awaited;
        (self.due, self.is_awaited) = (now + PATIENCE, true);
        Some(if self.is_open {
            Request::Frame(socket, Frame::Beat.encode())
        } else {
            Request::Open(socket, url())
        })
    }

    pub fn heard_beat(&mut self, now: Duration) {
        // A socket that was given up may still answer.
        if self.is_awaited {
            let (due, last_knock) = (now + BEAT, self.last_knock);
            *self = Relay { is_open: true, due, last_knock, ..Relay::default() };
        }
    }

    pub fn closed(&mut self, now: Duration) {
        let wait = LAST_RETRY.min(FIRST_RETRY * 2u32.pow(self.failures.min(4)));
        let failures = self.failures + 1;
        *self = Relay { due: now + wait, failures, ..Relay::default() };
    }
}
