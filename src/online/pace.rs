//! A limit on how much is sent or taken in: so much at once, and so much more each second.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Pace {
    at_once: u64,
    per_second: u64,
    /// When all that was spent will have come back.
    rested: Duration,
}

impl Pace {
    pub const fn new(at_once: u64, per_second: u64) -> Pace {
        Pace { at_once, per_second, rested: Duration::ZERO }
    }

    fn time_for(&self, cost: u64) -> Duration {
        Duration::from_micros(cost * 1_000_000 / self.per_second)
    }

    pub fn allows(&self, now: Duration) -> bool {
        self.rested < now + self.time_for(self.at_once)
    }

    /// It may overdraw, so that one large thing need not be split.
    pub fn spend(&mut self, cost: usize, now: Duration) {
        self.rested = self.rested.max(now) + self.time_for(cost as u64);
    }
}
