//! Which points the side that waits could capture on.

use janggi_rules::bitboard::{Bitboard, bit, points};
use janggi_rules::reach::{TABLES, Tables};
use janggi_rules::with_best_instructions;
use janggi_rules::{Piece, Point, Position, Role};

pub(super) struct Threats {
    by_any: Bitboard,
    /// By role, the points where a clearly cheaper piece could take it.
    by_cheaper: [Bitboard; 7],
}

impl Threats {
    pub const NONE: Threats = Threats { by_any: 0, by_cheaper: [0; 7] };

    pub fn against_mover(position: &Position) -> Threats {
        with_best_instructions!({
            let tables: &Tables = &TABLES;
            let (side, all) = (position.turn().opponent(), position.occupied());
            let cannons = position.role(Role::Cannon);
            macro_rules! reach {
                ($($role:ident),*) => {{
                    let mut reached = 0;
                    $(let piece = Piece { side, role: Role::$role };
                    for from in points(position.holding(piece)) {
                        reached |= tables.reach(piece, from, all, cannons);
                    })*
                    reached
                }};
            }
            let small = reach!(Soldier, Guard, Elephant);
            let up_to_horses = small | reach!(Horse);
            let up_to_cannons = up_to_horses | reach!(Cannon);
            let mut by_cheaper = [0; 7];
            by_cheaper[Role::Horse as usize] = small;
            by_cheaper[Role::Cannon as usize] = up_to_horses;
            by_cheaper[Role::Chariot as usize] = up_to_cannons;
            Threats { by_any: up_to_cannons | reach!(Chariot, General), by_cheaper }
        })
    }

    #[inline(always)]
    pub fn covers(&self, point: Point) -> bool {
        self.by_any & bit(point) != 0
    }

    #[inline(always)]
    pub fn endangers(&self, role: Role, point: Point) -> bool {
        self.by_cheaper[role as usize] & bit(point) != 0
    }
}
