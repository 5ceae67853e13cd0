//! The few own games that are read at the start: for Continue, and for a streak against the
//! computer.

use serde::{Deserialize, Serialize};

use crate::game::{self, Resumable, StoredGame};
use crate::json;
use crate::storage::Bytes;
use janggi_engine::Level;
use janggi_library::Unreadable;

pub const KEY: &str = "recent.json";
const VERSION: u32 = 1;
/// Of the latest games, and again of the latest that have been begun and can go on.
const KEPT: usize = 20;
/// A game that is already the latest is noted again only after so many seconds, to save a write.
const PRECISION: u64 = 600;
const IN_A_ROW: usize = 3;

/// An index, which can be made again from the games.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Recent {
    version: u32,
    /// The latest first, each with when it was saved.
    games: Vec<(u64, u64, Resumable)>,
}

impl Default for Recent {
    fn default() -> Recent {
        Recent { version: VERSION, games: Vec::new() }
    }
}

impl Recent {
    pub fn decode(bytes: &[u8]) -> Result<Recent, Unreadable> {
        json::decode(bytes, VERSION)
    }

    pub fn ids(&self) -> impl Iterator<Item = u64> {
        self.games.iter().map(|&(id, ..)| id)
    }

    /// Takes in a write to any key.
    pub fn note(&mut self, key: &str, value: Option<&Bytes>, now: u64) {
        let Some(id) = game::id_of(key) else { return };
        let header = value.and_then(|it| game::header(it).ok()).filter(|it| it.play.is_some());
        let new = header.map(|header| (id, header.saved, header.resumable));
        let is_noted = |(old, new): (&(u64, u64, Resumable), (u64, u64, Resumable))| {
            (old.0, old.2) == (new.0, new.2) && old.1.abs_diff(new.1) < PRECISION
        };
        if self.games.first().zip(new).is_some_and(is_noted) {
            return;
        }
        self.games.retain(|game| game.0 != id);
        let Some(new) = new else { return };
        // A clock that was once ahead must not keep its games in front.
        let later = self.games.iter().take_while(|it| it.1.min(now) > new.1).count();
        self.games.insert(later, new);
        let (mut all, mut begun) = (0, 0);
        self.games.retain(|&(.., resumable)| {
            (all, begun) = (all + 1, begun + usize::from(resumable == Resumable::Begun));
            all <= KEPT || resumable == Resumable::Begun && begun <= KEPT
        });
    }
}

/// Three wins or losses in a row against the computer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Streak {
    /// At which it was played.
    pub level: Level,
    pub is_of_wins: bool,
    /// The next step up or down.
    pub suggested: Level,
}

impl Streak {
    /// The latest game comes first. Unfinished games, retries and games between people are passed
    /// over.
    pub(crate) fn of(games: impl Iterator<Item = StoredGame>) -> Option<Streak> {
        let mut results = games.filter_map(|game| {
            let state = game.play.filter(|state| !state.players.is_retry)?;
            let (level, outcome) =
                (state.players.opponent().level()?, state.table.game().outcome()?);
            Some((level, outcome.winner.map(|winner| state.players.own_side() == Some(winner))))
        });
        let (level, has_won) = results.next()?;
        let alike = results.take(IN_A_ROW - 1).filter(|&result| result == (level, has_won)).count();
        let is_of_wins = has_won.filter(|_| alike == IN_A_ROW - 1)?;
        let suggested = if is_of_wins { level.harder() } else { level.easier() }?;
        Some(Streak { level, is_of_wins, suggested })
    }
}
