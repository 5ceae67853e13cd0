//! A version vector, which tells whether one copy of a game descends from another without trusting
//! any clock.

use serde::{Deserialize, Serialize};

/// Each writer's counter at its last change, the latest writer last. A writer is one run of one
/// window.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version(Vec<(u32, u64)>);

impl Version {
    pub fn after(mut self, writer: u32, counter: u64) -> Version {
        self.0.retain(|&(other, _)| other != writer);
        self.0.push((writer, counter));
        self
    }

    fn has(&self, (writer, counter): (u32, u64)) -> bool {
        self.0.iter().any(|own| own.0 == writer && own.1 >= counter)
    }

    /// Whether it has seen every change that the other has.
    pub fn covers(&self, other: &Version) -> bool {
        other.0.iter().all(|&change| self.has(change))
    }

    pub fn join(self, other: &Version) -> Version {
        let add = |all: Version, &(writer, counter): &(u32, u64)| {
            if all.has((writer, counter)) { all } else { all.after(writer, counter) }
        };
        other.0.iter().fold(self, add)
    }

    pub fn last_writer(&self) -> u32 {
        self.0.last().map_or(0, |&(writer, _)| writer)
    }
}
