//! Three wins or losses in a row against the computer, read off the stored games.

use super::Store;
use janggi_engine::Level;

const IN_A_ROW: usize = 3;
/// Older games say little of how someone plays now, and each takes time to read.
const GAMES_READ: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Streak {
    /// At which it was played.
    pub level: Level,
    pub is_of_wins: bool,
    /// The next step up or down.
    pub suggested: Level,
}

impl Store {
    /// Unfinished games, and those between people, are passed over.
    pub fn streak(&self) -> Option<Streak> {
        let games = self.game_names().into_iter().take(GAMES_READ);
        let mut results = games.filter_map(|name| {
            let state = self.peek_game(&name)?.state;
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
