//! Which lessons and puzzles are done.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::json;
use crate::storage::Bytes;
use janggi_activity::learn::{Course, Exercise};
use janggi_library::Unreadable;

pub const KEY: &str = "progress.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// The exercises' ids.
    solved: BTreeSet<String>,
}

impl Default for Progress {
    fn default() -> Progress {
        Progress { version: VERSION, solved: BTreeSet::new() }
    }
}

impl Progress {
    pub fn has_solved(&self, exercise: Exercise) -> bool {
        self.solved.contains(exercise.id())
    }

    /// Where to take a course up: at the first that is left, or else at its start.
    pub fn place_in(&self, course: Course) -> Option<Exercise> {
        course.exercises().into_iter().min_by_key(|&exercise| self.has_solved(exercise))
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Progress, Unreadable> {
        json::decode(bytes, VERSION)
    }
}

/// What adds one exercise when it is merged.
pub fn solving(exercise: Exercise) -> Bytes {
    json::encode(&Progress { version: VERSION, solved: [exercise.id().to_owned()].into() })
}

pub fn merge(stored: &Bytes, incoming: &[u8]) -> Result<Bytes, Unreadable> {
    let mut all = Progress::decode(stored)?;
    let before = all.solved.len();
    all.solved.extend(Progress::decode(incoming)?.solved);
    Ok(if all.solved.len() == before { stored.clone() } else { json::encode(&all) })
}
