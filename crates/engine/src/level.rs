//! The strengths: eight levels, each with two harder steps. A strength is an amount of work, so it
//! plays alike on every device.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::SearchOptions;

const STEPS: u8 = 3;
const ANY_DEPTH: u32 = u32::MAX;
/// Depth, nodes, noise, oversight and inattention, as in [`SearchOptions`]. A row is one level.
#[rustfmt::skip]
const RECIPES: [[(u32, u64, u32, u32, u32); STEPS as usize]; 8] = [
    [(1, 1_000, 242, 58, 53), (1, 1_000, 206, 47, 38), (1, 1_000, 176, 38, 27)],
    [(1, 1_000, 157, 30, 19), (1, 1_000, 133, 23, 10), (1, 1_000, 109, 17, 3)],
    [(2, 1_000, 100, 12, 0), (2, 1_000, 73, 7, 0), (3, 1_000, 62, 5, 0)],
    [(ANY_DEPTH, 330, 32, 2, 0), (ANY_DEPTH, 680, 26, 1, 0), (ANY_DEPTH, 1_030, 20, 0, 0)],
    [(ANY_DEPTH, 1_700, 15, 0, 0), (ANY_DEPTH, 2_650, 12, 0, 0), (ANY_DEPTH, 4_200, 9, 0, 0)],
    [(ANY_DEPTH, 5_600, 6, 0, 0), (ANY_DEPTH, 9_000, 4, 0, 0), (ANY_DEPTH, 14_500, 2, 0, 0)],
    [(ANY_DEPTH, 24_000, 0, 0, 0), (ANY_DEPTH, 46_000, 0, 0, 0), (ANY_DEPTH, 90_000, 0, 0, 0)],
    [(ANY_DEPTH, 180_000, 0, 0, 0), (ANY_DEPTH, 400_000, 0, 0, 0), (ANY_DEPTH, 950_000, 0, 0, 0)],
];
/// For this many moves even the top levels have noise, so that openings vary outside the book too.
const OPENING_MOVES: usize = 8;
const OPENING_NOISE: u32 = 35;

/// From `1`, for someone who learned the moves today, through `1+`, `1++` and `2` to `8++`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Level {
    number: u8,
    step: u8,
}

impl Level {
    pub const WEAKEST: Level = Level { number: 1, step: 0 };

    /// The weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> {
        (1..=RECIPES.len() as u8)
            .flat_map(|number| (0..STEPS).map(move |step| Level { number, step }))
    }

    /// The first step of each.
    pub fn numbered() -> impl Iterator<Item = Level> {
        Level::all().filter(|level| level.step == 0)
    }

    pub fn number(self) -> u8 {
        self.number
    }

    /// From 0.
    pub fn step(self) -> u8 {
        self.step
    }

    /// The same number at that step, or at its first if there is no such step.
    pub fn at_step(self, step: u8) -> Level {
        Level { step: if step < STEPS { step } else { 0 }, ..self }
    }

    /// What follows its number or its name.
    pub fn suffix(self) -> String {
        "+".repeat(self.step.into())
    }

    pub fn harder(self) -> Option<Level> {
        Level::all().find(|&level| level > self)
    }

    pub fn easier(self) -> Option<Level> {
        Level::all().rfind(|&level| level < self)
    }

    /// Whether it opens as players do without being asked to.
    pub fn knows_openings(self) -> bool {
        self.number >= 2
    }

    /// How to search after `played` moves.
    pub fn options(self, played: usize, seed: u64) -> SearchOptions {
        let (depth, nodes, noise, oversight, inattention) =
            RECIPES[usize::from(self.number) - 1][usize::from(self.step)];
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
        Level { number: 2, step: 0 }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.number, self.suffix())
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Level, Self::Err> {
        Level::all().find(|level| level.to_string() == text).ok_or("levels run from 1 to 8++")
    }
}

impl TryFrom<String> for Level {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Level, Self::Error> {
        text.parse()
    }
}

impl From<Level> for String {
    fn from(level: Level) -> String {
        level.to_string()
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Level, Self::Error> {
        Level::numbered().find(|level| level.number == number).ok_or("levels run from 1 to 8")
    }
}
