//! WinBoard's commands for the time and the depth.

use crate::engine::limits::{Clock, Limits, number};

/// Times are in milliseconds.
pub struct Pace {
    pub depth: u32,
    for_each_move: Option<u64>,
    /// The clock is filled again after this many moves, unless it is 0.
    moves: u64,
    base: u64,
    increment: u64,
    pub left: Option<u64>,
}

impl Default for Pace {
    /// WinBoard's own: 40 moves in 5 minutes.
    fn default() -> Pace {
        Pace {
            depth: u32::MAX,
            for_each_move: None,
            moves: 40,
            base: 300_000,
            increment: 0,
            left: None,
        }
    }
}

fn seconds(text: &str) -> Option<u64> {
    let seconds = text.parse::<f64>().ok().filter(|it| (0.0..1e9).contains(it))?;
    Some((seconds * 1000.0) as u64)
}

impl Pace {
    /// `None` if the command's numbers cannot be read.
    pub fn set(&mut self, words: &[&str]) -> Option<()> {
        match words {
            ["sd", depth] => self.depth = number(depth)?.min(1000) as u32,
            ["st", time] => self.for_each_move = Some(seconds(time)?),
            ["time", hundredths] => self.left = Some(10 * number(hundredths)?),
            ["level", moves, base, increment] => {
                let (minutes, rest) = base.split_once(':').unwrap_or((base, "0"));
                let base = 60 * seconds(minutes)? + seconds(rest)?;
                (self.moves, self.increment) = (number(moves)?, seconds(increment)?);
                (self.base, self.for_each_move, self.left) = (base, None, None);
            }
            _ => return None,
        }
        Some(())
    }

    /// After so many moves of both sides.
    pub fn limits(&self, played: usize) -> Limits {
        let clock = Clock {
            left: self.left.unwrap_or(self.base),
            increment: self.increment,
            byoyomi: 0,
            moves_to_go: (played as u64 / 2).checked_rem(self.moves).map(|made| self.moves - made),
        };
        let mut limits = self.for_each_move.map_or(Limits::of_clock(clock), Limits::of_move_time);
        limits.options.depth = self.depth;
        limits
    }
}
