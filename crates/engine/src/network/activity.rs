//! What the pieces can do: how freely they move, and what they attack and defend. The network is
//! told this, since it could hardly learn a cannon's screens or a horse's legs from points alone.

use janggi_rules::bitboard::{Bitboard, points};
use janggi_rules::reach::{TABLES, Tables};
use janggi_rules::{Piece, Position, Role, Side};

/// A side's measures: two for each pair of far-moving pieces, one for its reach into the other
/// palace, one for the general's freedom, and one for the safety of each other role.
const MEASURES: usize = SAFETY + 6;
const GENERAL: usize = 4 * 3;
const SAFETY: usize = GENERAL + 1;
/// The signs that make up a role's safety. Each is set if it holds for any piece of that role.
const ATTACKED: u8 = 1;
const UNDEFENDED: u8 = 2;
const BOTH: u8 = 4;
const BY_CHEAPER: u8 = 8;
const VALUES: usize = 16;
/// For a piece that is off the board.
const GONE: u8 = VALUES as u8 - 1;
pub const FEATURES: usize = 2 * MEASURES * VALUES;

const CHOS_PALACE: Bitboard = 0b111_000 | 0b111_000 << 9 | 0b111_000 << 18;
const PALACES: [Bitboard; 2] = [CHOS_PALACE, CHOS_PALACE << 63];

/// The measures of the mover, and of the other side.
#[derive(Clone, Copy)]
pub struct Activity([[u8; MEASURES]; 2]);

impl Activity {
    /// Whether the mover attacks any piece.
    #[inline(always)]
    pub fn has_targets(&self) -> bool {
        self.0[1][SAFETY..].iter().fold(0, |all, signs| all | signs) & ATTACKED != 0
    }

    /// Whether a horse, a cannon or a chariot of the mover's is attacked by a cheaper piece.
    #[inline(always)]
    pub fn is_endangered(&self) -> bool {
        self.0[0][SAFETY..][..3].iter().fold(0, |all, signs| all | signs) & BY_CHEAPER != 0
    }

    /// As if no piece were attacked.
    #[inline(always)]
    pub fn without_attacks(mut self) -> Activity {
        for measures in &mut self.0 {
            measures[SAFETY..].iter_mut().for_each(|signs| *signs &= UNDEFENDED);
        }
        self
    }

    /// One for each measure.
    #[inline(always)]
    pub fn features(&self) -> impl Iterator<Item = usize> {
        let values = self.0.as_flattened().iter().enumerate();
        values.map(|(measure, &value)| measure * VALUES + usize::from(value) % VALUES)
    }
}

#[inline(always)]
pub fn survey(position: &Position) -> Activity {
    let tables: &Tables = &TABLES;
    let (all, cannons) = (position.occupied(), position.role(Role::Cannon));
    let mover = position.turn() as usize;
    let mut measures = [[GONE; MEASURES]; 2];
    // By side, the points that its pieces reach. The cheapest are added first.
    let mut covered = [0; 2];
    // By role, the same for the pieces that are cheaper.
    let mut by_cheaper = [[0; 2]; 7];
    // Written out for each role and side, since a loop over them would branch for every piece.
    macro_rules! for_each {
        ($piece:ident in [$($role:ident),*], $own:ident, $other:ident, $work:block) => {$(
            by_cheaper[Role::$role as usize] = covered;
            for_each!($piece, Cho, $role, $own, $other, $work);
            for_each!($piece, Han, $role, $own, $other, $work);
        )*};
        ($piece:ident, $side:ident, $role:ident, $own:ident, $other:ident, $work:block) => {{
            let $piece = Piece { side: Side::$side, role: Role::$role };
            let ($own, $other) = (Side::$side as usize, 1 - Side::$side as usize);
            $work
        }};
    }
    for_each!(piece in [Soldier, Guard], own, _other, {
        for from in points(position.holding(piece)) {
            covered[own] |= tables.reach(piece, from, all, cannons);
        }
    });
    for_each!(piece in [Elephant, Horse, Cannon, Chariot], own, other, {
        let safe = !(position.side(piece.side) | by_cheaper[piece.role as usize][other]);
        let measures = &mut measures[own ^ mover][3 * (piece.role as usize - 1)..];
        let (mut reached, mut counts) = (0, [GONE; 2]);
        for from in points(position.holding(piece)) {
            let reach = tables.reach(piece, from, all, cannons);
            counts = [((reach & safe).count_ones() as u8).min(GONE - 1), counts[0]];
            reached |= reach;
        }
        (measures[0], measures[1]) = (counts[0].min(counts[1]), counts[0].max(counts[1]));
        measures[2] = (reached & PALACES[other]).count_ones() as u8;
        covered[own] |= reached;
    });
    for_each!(piece in [General], own, other, {
        let steps = tables.reach(piece, position.general(piece.side), all, cannons);
        let free = steps & !(position.side(piece.side) | covered[other]);
        measures[own ^ mover][GENERAL] = free.count_ones() as u8;
        covered[own] |= steps;
    });
    macro_rules! safety {
        ($($role:ident),*) => {$(
            for side in Side::ALL {
                let (own, role) = (side as usize, Role::$role);
                let pieces = position.holding(Piece { side, role });
                let (attacked, loose) = (pieces & covered[1 - own], pieces & !covered[own]);
                let outclassed = pieces & by_cheaper[role as usize][1 - own];
                let sign = |set: Bitboard, sign: u8| if set == 0 { 0 } else { sign };
                measures[own ^ mover][SAFETY + role as usize - 1] = sign(attacked, ATTACKED)
                    | sign(loose, UNDEFENDED)
                    | sign(attacked & loose, BOTH)
                    | sign(outclassed, BY_CHEAPER);
            }
        )*};
    }
    safety!(Chariot, Cannon, Horse, Elephant, Guard, Soldier);
    Activity(measures)
}
