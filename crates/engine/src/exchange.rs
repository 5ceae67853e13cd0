//! What a move wins or loses if both sides go on capturing on its point.

use std::sync::LazyLock;

use super::node::{PLACINGS, Ply, placing};
use super::score::Score;
use janggi_rules::bitboard::{Bitboard, bit, points};
use janggi_rules::geometry::could_reach;
use janggi_rules::reach::{TABLES, Tables};
use janggi_rules::{Piece, Point, Position, Role, Side};

const CHEAPEST_FIRST: [Role; 7] = [
    Role::Soldier,
    Role::Elephant,
    Role::Guard,
    Role::Horse,
    Role::Cannon,
    Role::Chariot,
    Role::General,
];

/// By piece and target, the points from which it might capture there.
static ORIGINS: LazyLock<Vec<Bitboard>> = LazyLock::new(|| {
    let mut origins = vec![0; PLACINGS];
    for (side, role) in Side::ALL.into_iter().flat_map(|side| Role::ALL.map(|role| (side, role))) {
        for to in Point::all() {
            let sources = Point::all().filter(|&from| could_reach(Piece { side, role }, from, to));
            origins[placing(side, role, to)] = sources.fold(0, |set, from| set | bit(from));
        }
    }
    origins
});

pub(super) fn worth(role: Role) -> Score {
    if role == Role::General { 5000 } else { role.points() as Score * 60 }
}

/// Whether the exchange leaves the mover at least `threshold` up. Pins are ignored.
pub(super) fn gains(position: &Position, step: Ply, threshold: Score) -> bool {
    let (tables, origins): (&Tables, &[Bitboard]) = (&TABLES, &ORIGINS);
    let (mover, to) = (position.turn(), step.mv.to);
    let mut balance = step.victim.map_or(0, worth) - threshold;
    let mut others = position.occupied() & !bit(step.mv.from) & !bit(to);
    let (mut last, mut standing) = (mover, step.role);
    loop {
        // `balance` is the last capturer's. If it is short already, the other side just stops.
        if balance < 0 {
            return last != mover;
        }
        balance = worth(standing) - balance - 1;
        if balance < 0 {
            return last == mover;
        }
        let side = last.opponent();
        let cannon_on_target = if standing == Role::Cannon { bit(to) } else { 0 };
        let cannons = position.role(Role::Cannon) & others | cannon_on_target;
        let capturer = CHEAPEST_FIRST.into_iter().find_map(|role| {
            let piece = Piece { side, role };
            points(origins[placing(side, role, to)] & position.holding(piece) & others)
                .find(|&from| tables.reach(piece, from, others | bit(to), cannons) & bit(to) != 0)
                .map(|from| (from, role))
        });
        let Some((from, role)) = capturer else { return last == mover };
        others ^= bit(from);
        (last, standing) = (side, role);
    }
}
