//! Which lessons and puzzles are done, and what comes back when.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::json;
use crate::storage::Bytes;
use janggi_activity::learn::{DAY, Exercise, Source};
use janggi_library::Unreadable;

pub const KEY: &str = "progress.json";
const VERSION: u32 = 2;
/// In days, after a failure and after each success since. One more success ends the repetition.
const INTERVALS: [u64; 5] = [1, 3, 7, 21, 60];
/// In seconds. What was failed one evening is due the next morning.
const EARLY: u64 = DAY / 2;
const AT_ONE_SITTING: usize = 10;
/// No more games are looked through while this many mistakes have yet to be tried.
const BACKLOG: usize = 30;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// The exercises' ids. Version 1 had one position to a lesson, and its id stands for them all.
    solved: BTreeSet<String>,
    /// By the same ids.
    #[serde(default)]
    repeated: BTreeMap<String, Repetition>,
    /// The own games whose mistakes have been gathered, by id, with how many moves they had.
    #[serde(default)]
    examined: BTreeMap<String, usize>,
}

/// Of two copies the greater stands, which is the one that was tried more often.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Repetition {
    tries: u32,
    /// The last one's time, in seconds since 1970.
    tried: u64,
    successes: usize,
    exercise: String,
}

impl Repetition {
    /// A clock that was once far ahead must not put it off for years.
    fn is_due(&self, now: u64) -> bool {
        let has_waited = |days: &u64| self.tried.abs_diff(now) >= days * DAY - EARLY;
        INTERVALS.get(self.successes).is_some_and(has_waited)
    }
}

impl Default for Progress {
    fn default() -> Progress {
        let (solved, repeated, examined) = Default::default();
        Progress { version: VERSION, solved, repeated, examined }
    }
}

impl Progress {
    pub fn has_solved(&self, exercise: &Exercise) -> bool {
        self.solved.contains(exercise.id())
            || exercise.lesson().is_some_and(|lesson| self.solved.contains(lesson.id))
    }

    /// Where to take a course up: at the first that is left, or else at its start.
    pub fn place_in(&self, exercises: &[Exercise]) -> usize {
        exercises.iter().position(|it| !self.has_solved(it)).unwrap_or(0)
    }

    /// What to try again now. What has been tried before comes first, so that it keeps its rhythm.
    pub fn due(&self, now: u64) -> Vec<Exercise> {
        let due = |is_new| {
            self.repeated.values().filter(move |it| (it.tries == 0) == is_new && it.is_due(now))
        };
        let all = due(false).chain(due(true));
        all.filter_map(|it| Exercise::parse(&it.exercise)).take(AT_ONE_SITTING).collect()
    }

    pub fn has_backlog(&self) -> bool {
        self.repeated.values().filter(|it| it.tries == 0).count() >= BACKLOG
    }

    pub fn has_examined(&self, game: u64, moves: usize) -> bool {
        self.examined.get(&game.to_string()).is_some_and(|&examined| examined >= moves)
    }

    /// What a success or a failure adds when it is merged. A success counts once it is due.
    pub(crate) fn after_try(&self, exercise: &Exercise, is_success: bool, now: u64) -> Bytes {
        let (mut change, id) = (Progress::default(), exercise.id().to_owned());
        let old = self.repeated.get(&id);
        let successes = match old.filter(|old| old.is_due(now)) {
            _ if !is_success => exercise.lesson().is_none().then_some(0),
            old => old.map(|old| old.successes + 1),
        };
        let tries = old.map_or(0, |old| old.tries).saturating_add(1);
        let repetition =
            |successes| Repetition { tries, tried: now, successes, exercise: exercise.to_string() };
        change.repeated.extend(successes.map(|it| (id.clone(), repetition(it))));
        if is_success && !matches!(exercise.source(), Source::Mistake(..)) {
            change.solved.insert(id);
        }
        json::encode(&change)
    }

    /// The same for a game's mistakes, which are due at once.
    pub(crate) fn examining(
        game: u64,
        moves: usize,
        mistakes: impl Iterator<Item = Exercise>,
    ) -> Bytes {
        let mut change = Progress::default();
        change.examined.insert(game.to_string(), moves);
        for it in mistakes {
            let new = Repetition { tries: 0, tried: 0, successes: 0, exercise: it.to_string() };
            change.repeated.insert(it.id().to_owned(), new);
        }
        json::encode(&change)
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Progress, Unreadable> {
        json::decode(bytes, VERSION)
    }
}

fn keep_greater<T: Ord>(all: &mut BTreeMap<String, T>, more: BTreeMap<String, T>) {
    for (key, value) in more {
        if all.get(&key).is_none_or(|old| *old < value) {
            all.insert(key, value);
        }
    }
}

pub fn merge(stored: &Bytes, incoming: &[u8]) -> Result<Bytes, Unreadable> {
    let (before, more) = (Progress::decode(stored)?, Progress::decode(incoming)?);
    let mut all = before.clone();
    all.solved.extend(more.solved);
    keep_greater(&mut all.repeated, more.repeated);
    keep_greater(&mut all.examined, more.examined);
    Ok(if all == before {
        stored.clone()
    } else {
        json::encode(&Progress { version: VERSION, ..all })
    })
}
