//! Leaving a study for a game.

use super::Study;
use crate::{Activity, Player, Players};
use janggi_engine::Level;
use janggi_rules::{Game, Side};
use janggi_table::Table;

impl Study {
    /// The stored game to go on with, if its unfinished end is shown.
    pub fn game_to_continue(&self) -> Option<u64> {
        let own = self.own.as_ref().filter(|own| own.state.table.game().moves() == self.place())?;
        self.id.filter(|_| own.state.can_continue())
    }

    /// A new game from the position shown, against the computer if that is who played.
    pub fn play_from_here(&self, bottom: Side) -> Option<Activity> {
        self.mover()?;
        let players = Some(self.players()).filter(|players| players.are_on_this_device());
        let table = Table::playing(continuation(&self.shown));
        let players = players.unwrap_or(Players::ONE_DEVICE).retrying(true);
        Some(Activity::play(table, players).facing(bottom))
    }

    /// A game against the computer from just before the mistake shown, unless the opponent made it.
    /// `usual` is the level, unless the game had one of its own.
    pub fn try_again(&self, usual: Level) -> Option<Activity> {
        let side = self.side_to_try_again()?;
        let before = self.replay(&self.main.moves()[..self.mistake()?.0]);
        let computer = Player::Computer(self.players().opponent().level().unwrap_or(usual));
        Some(Activity::play(
            Table::playing(continuation(&before)),
            Players::against(computer, side).practising(self.players().formation).retrying(true),
        ))
    }

    pub fn side_to_try_again(&self) -> Option<Side> {
        let side = self.main.positions()[self.mistake()?.0].turn();
        (self.players()[side] == Player::Local).then_some(side)
    }
}

/// The moves so far are kept where our rules would have let the game go on through them.
fn continuation(shown: &Game) -> Game {
    let mut game = Game::new(shown.rules(), shown.positions()[0]);
    let is_whole =
        shown.moves().iter().all(|&mv| game.play(mv).is_ok()) && game.outcome().is_none();
    if is_whole { game } else { Game::new(shown.rules(), *shown.position()) }
}
