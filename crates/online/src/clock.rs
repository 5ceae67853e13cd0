//! The time as the caller gave it, and when the caller must come back.

use std::cell::Cell;
use std::time::Duration;

/// No timer is late by this much unless the device was asleep.
const ASLEEP: Duration = Duration::from_millis(2500);

pub struct Clock {
    pub now: Duration,
    /// For how long the device has just slept.
    pub slept: Duration,
    deadline: Cell<Duration>,
}

impl Default for Clock {
    fn default() -> Clock {
        Clock { now: Duration::ZERO, slept: Duration::ZERO, deadline: Duration::MAX.into() }
    }
}

impl Clock {
    pub fn set(&mut self, now: Duration) {
        let lateness = now.saturating_sub(self.deadline.replace(Duration::MAX));
        (self.now, self.slept) = (now, if lateness > ASLEEP { lateness } else { Duration::ZERO });
    }

    /// If not, the caller is woken then. So whatever waits for a time needs no timer of its own.
    pub fn has_reached(&self, time: Duration) -> bool {
        if self.now < time {
            self.deadline.update(|deadline| deadline.min(time));
        }
        self.now >= time
    }

    /// The earliest time that was waited for since `set`.
    pub fn deadline(&self) -> Duration {
        self.deadline.get()
    }
}
