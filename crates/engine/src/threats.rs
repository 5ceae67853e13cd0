//! Which points the side that waits could capture on.

use super::network::activity::survey;
use janggi_rules::bitboard::{Bitboard, bit};
use janggi_rules::with_best_instructions;
use janggi_rules::{Piece, Point, Position, Role};

#[derive(Clone, Copy)]
pub struct Threats {
    pub(super) by_any: Bitboard,
    /// By role, the points where a cheaper piece could take it.
    pub(super) by_cheaper: [Bitboard; 7],
    /// The pieces that the mover attacks in turn.
    pub(super) targets: Bitboard,
}

impl Threats {
    pub(super) const NONE: Threats = Threats { by_any: 0, by_cheaper: [0; 7], targets: 0 };

    pub(super) fn against_mover(position: &Position) -> Threats {
        with_best_instructions!({ survey(position).1 })
    }

    #[inline(always)]
    pub(super) fn covers(&self, point: Point) -> bool {
        self.by_any & bit(point) != 0
    }

    #[inline(always)]
    pub(super) fn endangers(&self, role: Role, point: Point) -> bool {
        self.by_cheaper[role as usize] & bit(point) != 0
    }

    /// Whether any of the mover's pieces could be taken by a cheaper one.
    pub(super) fn win_material(&self, position: &Position) -> bool {
        [Role::Horse, Role::Cannon, Role::Chariot].into_iter().any(|role| {
            position.holding(Piece { side: position.turn(), role }) & self.by_cheaper[role as usize]
                != 0
        })
    }
}
