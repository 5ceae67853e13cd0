//! Which lessons and puzzles are done.

use std::collections::BTreeSet;
use std::io;

use serde::{Deserialize, Serialize};

use super::{Store, Unreadable};
use janggi_activity::learn::{Course, Exercise};

const FILE: &str = "progress.json";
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

    pub fn add(&mut self, exercise: Exercise) {
        self.solved.insert(exercise.id().to_owned());
    }

    /// Where to take a course up: at the first that is left, or else at its start.
    pub fn place_in(&self, course: Course) -> Option<Exercise> {
        course.exercises().into_iter().min_by_key(|&exercise| self.has_solved(exercise))
    }

    /// Adds what is stored, which another window may have changed.
    pub fn catch_up(&mut self, store: &Store) -> Result<(), Unreadable> {
        let stored =
            store.load(FILE, |file: Progress| (file.version == VERSION).then_some(file.solved))?;
        self.solved.extend(stored.into_iter().flatten());
        Ok(())
    }

    pub fn save(&self, store: &Store) -> io::Result<()> {
        store.write(FILE, self)
    }
}
