//! What is worth a notification to a player who is away.

use super::action_log::LoggedAction;
use super::replica::Replica;
use super::{RoomAction, RoomCode, Seat, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Accepted,
    YourMove,
    /// By a move.
    GameOver,
    Rematch,
}

impl News {
    pub const ALL: [News; 4] = [News::Accepted, News::YourMove, News::GameOver, News::Rematch];

    /// Of an action, for the other player, as the game stands now.
    pub(super) fn of(room: &Replica, action: &LoggedAction) -> Option<News> {
        let series = room.series()?;
        let is_over = series.table.game().outcome().is_some();
        match action.action {
            RoomAction::Play(_) if is_over => Some(News::GameOver),
            _ if !series.awaits(action.by.other()) => None,
            RoomAction::Arrange(_) | RoomAction::Join if action.seen == 0 => Some(News::Accepted),
            RoomAction::Rematch if is_over => Some(News::Rematch),
            RoomAction::Play(_) | RoomAction::Arrange(_) | RoomAction::Rematch => {
                Some(News::YourMove)
            }
            _ => None,
        }
    }

    /// All that a push holds. The reader's device keeps the words that go with it.
    pub fn topic(self, code: RoomCode, reader: Seat) -> Token {
        Token(0).derive(&format!("topic {code} {} {}", reader.name(), self as u8))
    }
}
