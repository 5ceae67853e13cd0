//! Pieces that the stronger player gives up before the game.

use serde::{Deserialize, Serialize};

use janggi_rules::{Piece, Position, Role, Side};

/// The default gives nothing up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Handicap {
    pub giver: Side,
    /// How many of each of `ROLES`.
    pub counts: [u8; 4],
    /// Who moves first, if anything is given up.
    pub first: Side,
}

impl Default for Handicap {
    fn default() -> Handicap {
        Handicap { giver: Side::Han, counts: [0; 4], first: Side::Cho }
    }
}

impl Handicap {
    pub const ROLES: [Role; 4] = [Role::Chariot, Role::Cannon, Role::Horse, Role::Elephant];

    pub fn is_none(&self) -> bool {
        self.counts == [0; 4]
    }

    /// Each piece that is given up.
    pub fn roles(self) -> impl Iterator<Item = Role> {
        let each = |(role, count): (Role, u8)| std::iter::repeat_n(role, count.min(2).into());
        Handicap::ROLES.into_iter().zip(self.counts).flat_map(each)
    }

    /// For the game after the players change sides. The same player gives, and Cho begins.
    pub fn swapped(self) -> Handicap {
        Handicap { giver: self.giver.opponent(), first: Side::Cho, ..self }
    }

    /// With nothing given up, Cho moves first whatever was asked for.
    pub(super) fn in_effect(self) -> Handicap {
        if self.is_none() { Handicap { first: Side::Cho, ..self } } else { self }
    }

    /// Of a pair, the piece on the giver's left goes first.
    pub(super) fn applied_to(self, start: Position) -> Position {
        if self.is_none() {
            return start;
        }
        let without = |position: Position, role| {
            let pair =
                position.pieces().filter(|&(_, piece)| piece == Piece::new(self.giver, role));
            let from_left = |file: i8| if self.giver == Side::Cho { file } else { -file };
            let left = pair.map(|(point, _)| point).min_by_key(|point| from_left(point.file()));
            left.map_or(position, |point| position.without(point))
        };
        self.roles().fold(start, without).with_turn(self.first)
    }
}
