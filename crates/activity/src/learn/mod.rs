//! The lessons and the puzzles, and the courses that they are taken in. No Bevy, no I/O.

mod exercise;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

pub use exercise::{Exercise, Lesson, Source};

/// Puzzles run from mate in 1 to mate in this many.
pub const LONGEST_MATE: u32 = 4;
/// The day's puzzle is one of these, in the order of difficulty.
const DAILY: std::ops::Range<usize> = 100..1100;
/// A prime, so that days in a row differ in difficulty and none repeats before all have had a turn.
const DAILY_STRIDE: usize = 389;
/// In seconds. The day begins at midnight in Korea, so that friends everywhere have one puzzle.
const KOREA_AHEAD: u64 = 9 * 3600;
pub const DAY: u64 = 24 * 3600;

static LESSONS: LazyLock<Vec<Exercise>> =
    LazyLock::new(|| Exercise::lessons(include_str!("../../../../assets/lessons.tsv")));

/// Exercises that are taken one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Course {
    Tutorial,
    Tactics,
    Openings,
    Endings,
    /// All of them, the easiest first.
    Mixed,
    Win,
    Fork,
    Pin,
    Cannon,
    Defend,
    MateIn(u32),
    Today,
    /// What was failed before, and is due again.
    Repetition,
    /// Those of one game.
    Mistakes,
}

impl Course {
    pub const LESSONS: [Course; 4] =
        [Course::Tutorial, Course::Tactics, Course::Openings, Course::Endings];

    pub fn of_puzzles() -> impl Iterator<Item = Course> {
        use Course::*;
        [Mixed, Win, Fork, Pin, Cannon, Defend].into_iter().chain((1..=LONGEST_MATE).map(MateIn))
    }

    fn all() -> impl Iterator<Item = Course> {
        let others = [Course::Today, Course::Repetition, Course::Mistakes];
        Course::LESSONS.into_iter().chain(Course::of_puzzles()).chain(others)
    }

    /// As the files in `assets/` have it.
    pub fn name(self) -> &'static str {
        match self {
            Course::Tutorial => "tutorial",
            Course::Tactics => "tactics",
            Course::Openings => "openings",
            Course::Endings => "endings",
            Course::Mixed => "mixed",
            Course::Win => "win",
            Course::Fork => "fork",
            Course::Pin => "pin",
            Course::Cannon => "cannon",
            Course::Defend => "defend",
            Course::MateIn(_) => "mate",
            Course::Today => "today",
            Course::Repetition => "repetition",
            Course::Mistakes => "mistakes",
        }
    }

    /// Every position of its lessons, if it has any.
    pub fn lessons(self) -> Arc<[Exercise]> {
        LESSONS.iter().filter(|it| it.course() == self).cloned().collect()
    }
}

impl From<Course> for u8 {
    fn from(course: Course) -> u8 {
        Course::all().take_while(|&it| it != course).count() as u8
    }
}

impl TryFrom<u8> for Course {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Course, Self::Error> {
        Course::all().nth(index.into()).ok_or("no such course")
    }
}

/// `assets/puzzles.tsv`, which a page fetches after its first load. The easiest come first.
#[derive(Clone, Debug)]
pub struct Puzzles(Arc<[Exercise]>);

impl Puzzles {
    pub fn parse(bytes: &[u8]) -> Option<Puzzles> {
        str::from_utf8(bytes)
            .ok()?
            .lines()
            .map(Exercise::puzzle)
            .collect::<Option<_>>()
            .map(Puzzles)
    }

    pub fn of(&self, course: Course) -> Arc<[Exercise]> {
        if course == Course::Mixed {
            return self.0.clone();
        }
        self.0.iter().filter(|it| it.course() == course).cloned().collect()
    }

    /// `now` is in seconds since 1970.
    pub fn of_the_day(&self, now: u64) -> Option<&Exercise> {
        let day = ((now + KOREA_AHEAD) / DAY) as usize % DAILY.len();
        self.0.get((DAILY.start + day * DAILY_STRIDE % DAILY.len()).checked_rem(self.0.len())?)
    }
}
