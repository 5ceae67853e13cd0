//! How far one search may go.

use std::time::Duration;

use janggi_engine::SearchOptions;

/// Kept back from a clock, for the time that an answer takes to arrive.
const CLOCK_MARGIN_MS: u64 = 30;

pub struct Limits {
    pub options: SearchOptions,
    /// How many of the best lines are wanted.
    pub lines: usize,
    /// After this, no deeper search is begun.
    pub enough: Duration,
    pub longest: Duration,
    /// Whether the answer waits for a command.
    pub is_endless: bool,
}

/// The mover's, in milliseconds.
#[derive(Clone, Copy)]
pub struct Clock {
    pub left: u64,
    pub increment: u64,
    pub byoyomi: u64,
    pub moves_to_go: Option<u64>,
}

impl Default for Limits {
    fn default() -> Limits {
        let (options, enough, longest) = (SearchOptions::default(), Duration::MAX, Duration::MAX);
        Limits { options, lines: 1, enough, longest, is_endless: false }
    }
}

impl Limits {
    pub fn of_move_time(milliseconds: u64) -> Limits {
        let enough = Duration::from_millis(milliseconds);
        let longest = enough - (enough / 50).min(Duration::from_millis(10));
        Limits { enough, longest, ..Limits::default() }
    }

    pub fn of_clock(Clock { left, increment, byoyomi, moves_to_go }: Clock) -> Limits {
        let left = left.saturating_sub(CLOCK_MARGIN_MS);
        let share = left / moves_to_go.unwrap_or(40).clamp(1, 40) + (increment + byoyomi) * 3 / 4;
        let longest = (share * 3).min(left * 2 / 3 + byoyomi * 3 / 4);
        let [enough, longest] = [share * 2 / 3, longest].map(Duration::from_millis);
        Limits { enough, longest, ..Limits::default() }
    }
}

/// Far more than any count or time that is meant, and safe to add up.
pub fn number(text: &str) -> Option<u64> {
    Some(text.parse::<i128>().ok()?.clamp(0, 1 << 48) as u64)
}

/// Of megabytes, threads or lines.
pub fn count(text: &str) -> Option<usize> {
    number(text).map(|it| it.min(1 << 30) as usize)
}
