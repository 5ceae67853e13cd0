//! Sides and pieces.

use serde::{Deserialize, Serialize};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// 楚, blue-green: starts on ranks 1 to 4 and moves first.
    Cho,
    /// 漢, red: starts on ranks 7 to 10 and has 1.5 extra points.
    Han,
}

impl Side {
    /// Both sides, Cho first.
    pub const ALL: [Side; 2] = [Side::Cho, Side::Han];

    /// The other side.
    #[inline]
    pub const fn opponent(self) -> Side {
        match self {
            Side::Cho => Side::Han,
            Side::Han => Side::Cho,
        }
    }

    /// `cho` or `han`.
    pub const fn name(self) -> &'static str {
        match self {
            Side::Cho => "cho",
            Side::Han => "han",
        }
    }
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// One point along the lines of its palace.
    General,
    /// Any distance along a line.
    Chariot,
    /// Along a line, over exactly one piece that is not a cannon.
    Cannon,
    /// One point straight, then one diagonally.
    Horse,
    /// One point straight, then two diagonally.
    Elephant,
    /// As the general.
    Guard,
    /// One point forward or sideways.
    Soldier,
}

impl Role {
    /// Every role, the most valuable first.
    pub const ALL: [Role; 7] = [
        Role::General,
        Role::Chariot,
        Role::Cannon,
        Role::Horse,
        Role::Elephant,
        Role::Guard,
        Role::Soldier,
    ];

    /// What the piece counts for when points decide.
    #[inline]
    pub const fn points(self) -> u32 {
        match self {
            Role::General => 0,
            Role::Chariot => 13,
            Role::Cannon => 7,
            Role::Horse => 5,
            Role::Elephant | Role::Guard => 3,
            Role::Soldier => 2,
        }
    }

    /// How many of these a side starts with.
    pub const fn starting_count(self) -> u32 {
        match self {
            Role::General => 1,
            Role::Soldier => 5,
            _ => 2,
        }
    }

    /// The English name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Role::General => "general",
            Role::Chariot => "chariot",
            Role::Cannon => "cannon",
            Role::Horse => "horse",
            Role::Elephant => "elephant",
            Role::Guard => "guard",
            Role::Soldier => "soldier",
        }
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Who owns it.
    pub side: Side,
    /// How it moves.
    pub role: Role,
}

impl Piece {
    /// The piece of that side and role.
    #[inline]
    pub const fn new(side: Side, role: Role) -> Piece {
        Piece { side, role }
    }
}
