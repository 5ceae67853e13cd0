//! Seeded runs of random play and random faults. Both players must end with the same record.

mod company;
mod one_link;
mod whole_room;

use fastrand::Rng;

use super::*;
use janggi_rules::Arrangement;

/// Half of these are out of turn, and are denied.
fn random_deed(series: &Series, rng: &mut Rng) -> Deed {
    let game = series.table.game();
    match rng.u8(..100) {
        _ if series.table.arranging().is_some() => Deed::Arrange(Arrangement::ALL[rng.usize(..4)]),
        roll if game.outcome().is_some() && roll < 10 => Deed::DeclineRematch,
        _ if game.outcome().is_some() => Deed::Rematch,
        0 => Deed::Resign,
        1..5 => Deed::Propose,
        5..9 => Deed::Accept,
        9..25 => Deed::Decline,
        _ => Deed::Play(rng.choice(game.legal_moves()).copied().unwrap()),
    }
}
