//! A limit on how much is sent or taken in, for the game and the server. The caller gives the time.

use std::time::Duration;

/// A token bucket: it holds `burst`, and `refill` comes back in each `period`.
#[derive(Clone, Copy)]
pub struct RateLimit {
    burst: u64,
    refill: u64,
    period: Duration,
    /// When all that was spent will have come back.
    full_at: Duration,
}

impl RateLimit {
    /// So much at once, and so much more each second.
    pub const fn new(burst: u64, per_second: u64) -> RateLimit {
        RateLimit { refill: per_second, ..RateLimit::per(burst, Duration::from_secs(1)) }
    }

    /// So many at once, which all come back within the period.
    pub const fn per(count: u64, period: Duration) -> RateLimit {
        RateLimit { burst: count, refill: count, period, full_at: Duration::ZERO }
    }

    fn time_for(&self, cost: u64) -> Duration {
        let nanoseconds = self.period.as_nanos() * u128::from(cost) / u128::from(self.refill);
        Duration::from_nanos(nanoseconds as u64)
    }

    /// Whether anything is left.
    pub fn allows(&self, now: Duration) -> bool {
        self.full_at < now + self.time_for(self.burst)
    }

    /// When one more may be spent.
    pub fn ready_at(&self) -> Duration {
        (self.full_at + self.time_for(1)).saturating_sub(self.time_for(self.burst))
    }

    pub fn is_full(&self, now: Duration) -> bool {
        self.full_at <= now
    }

    /// It may overdraw, so that one large thing need not be split.
    pub fn spend(&mut self, cost: usize, now: Duration) {
        self.full_at = self.full_at.max(now) + self.time_for(cost as u64);
    }

    /// Spends nothing unless the whole cost is there.
    pub fn try_spend(&mut self, cost: usize, now: Duration) -> bool {
        let full_at = self.full_at.max(now) + self.time_for(cost as u64);
        let fits = full_at <= now + self.time_for(self.burst);
        if fits {
            self.full_at = full_at;
        }
        fits
    }
}
