//! The eight strengths. Each is an amount of work, so it plays alike on every device.

use serde::{Deserialize, Serialize};

use super::SearchOptions;

/// Depth, nodes, noise, oversight and inattention, as in [`SearchOptions`].
const RECIPES: [(u32, u64, u32, u32, u32); 8] = [
    (1, 1_000, 220, 55, 50),
    (1, 1_000, 120, 25, 15),
    (2, 2_000, 70, 10, 0),
    (5, 2_000, 30, 2, 0),
    (u32::MAX, 5_000, 15, 0, 0),
    (u32::MAX, 25_000, 6, 0, 0),
    (u32::MAX, 160_000, 0, 0, 0),
    (u32::MAX, 1_700_000, 0, 0, 0),
];
/// For this many moves even the top levels have noise, so that openings vary.
const OPENING_MOVES: usize = 8;
const OPENING_NOISE: u32 = 35;

/// From 1, for someone who learned the moves today, to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    pub const WEAKEST: Level = Level(1);

    pub fn all() -> impl Iterator<Item = Level> {
        (1..=RECIPES.len() as u8).map(Level)
    }

    /// How to search after `played` moves.
    pub fn options(self, played: usize, seed: u64) -> SearchOptions {
        let (depth, nodes, noise, oversight, inattention) = RECIPES[usize::from(self.0) - 1];
        let noise = if played < OPENING_MOVES { noise.max(OPENING_NOISE) } else { noise };
        SearchOptions {
            depth,
            nodes,
            noise,
            oversight,
            inattention,
            seed,
            ..SearchOptions::default()
        }
    }
}

impl Default for Level {
    fn default() -> Level {
        Level(2)
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Level, Self::Error> {
        Level::all().find(|level| level.0 == number).ok_or("levels run from 1 to 8")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}
