//! Seeded runs of random play and random faults. Both players must end with the same record.

mod invitation;
mod one_link;
mod shared_study;
mod whole_room;

use fastrand::Rng;

use super::*;
use janggi_rules::Arrangement;

/// Half of these are out of turn, and are denied.
fn random_action(series: &Series, rng: &mut Rng) -> RoomAction {
    let game = series.table.game();
    match rng.u8(..100) {
        _ if series.table.arranging().is_some() => {
            RoomAction::Arrange(Arrangement::ALL[rng.usize(..4)])
        }
        roll if game.outcome().is_some() && roll < 10 => RoomAction::DeclineRematch,
        _ if game.outcome().is_some() => RoomAction::Rematch,
        0 => RoomAction::Resign,
        1..5 => RoomAction::Propose,
        5..9 => RoomAction::Accept,
        9..25 => RoomAction::Decline,
        _ => RoomAction::Play(rng.choice(game.legal_moves()).copied().unwrap()),
    }
}
