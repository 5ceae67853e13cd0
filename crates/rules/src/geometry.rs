//! The board's lines and the shapes of moves, before other pieces are considered.

use super::bitboard::{Bitboard, bit, bit_or_empty};
use super::{Piece, Point, Role, Side};

/// Whether the point is a corner or the centre of a palace.
#[inline]
pub(super) const fn on_diagonal(point: Point) -> bool {
    matches!((point.file(), point.rank()), (3 | 5, 0 | 2 | 7 | 9) | (4, 1 | 8))
}

#[inline]
const fn span(from: Point, to: Point) -> (i8, i8) {
    (to.file() - from.file(), to.rank() - from.rank())
}

/// Whether a file, a rank or a palace diagonal joins two different points.
#[inline]
const fn on_one_line(from: Point, to: Point) -> bool {
    match span(from, to) {
        (0, 0) => false,
        (0, _) | (_, 0) => true,
        (files, ranks) => files.abs() == ranks.abs() && on_diagonal(from) && on_diagonal(to),
    }
}

/// Whether the piece's move has this shape, palace walls and other pieces aside.
#[inline]
pub(super) const fn has_shape(piece: Piece, from: Point, to: Point) -> bool {
    let (files, ranks) = span(from, to);
    let one_step = on_one_line(from, to) && files.abs() <= 1 && ranks.abs() <= 1;
    match piece.role {
        Role::General | Role::Guard => one_step,
        Role::Chariot | Role::Cannon => on_one_line(from, to),
        Role::Horse => matches!((files.abs(), ranks.abs()), (1, 2) | (2, 1)),
        Role::Elephant => matches!((files.abs(), ranks.abs()), (2, 3) | (3, 2)),
        Role::Soldier => {
            let advance = ranks * forward(piece.side);
            let diagonal = files != 0 && ranks != 0;
            one_step && advance >= 0 && (!diagonal || in_palace(piece.side.opponent(), from))
        }
    }
}

pub(super) const fn forward(side: Side) -> i8 {
    match side {
        Side::Cho => 1,
        Side::Han => -1,
    }
}

#[inline]
pub(super) const fn in_palace(side: Side, point: Point) -> bool {
    matches!((side, point.palace()), (Side::Cho, Some(Side::Cho)) | (Side::Han, Some(Side::Han)))
}

/// The points passed on the way: along a line, or a horse's or elephant's legs.
/// No two of those shapes join the same points, so the piece need not be named.
#[inline]
pub const fn path(from: Point, to: Point) -> Bitboard {
    let (files, ranks) = span(from, to);
    let (file_step, rank_step) = (files.signum(), ranks.signum());
    let steps_back = match (files.abs(), ranks.abs()) {
        (1, 2) | (2, 1) => 1,
        (2, 3) | (3, 2) => 2,
        _ if !on_one_line(from, to) => 0,
        (0, distance) | (distance, _) => distance - 1,
    };
    let mut passed = 0;
    let mut step = 1;
    while step <= steps_back {
        passed |= bit_or_empty(to.offset(-file_step * step, -rank_step * step));
        step += 1;
    }
    passed
}

/// Whether the piece could make the move if no other piece mattered.
#[inline]
pub const fn could_reach(piece: Piece, from: Point, to: Point) -> bool {
    let confined = matches!(piece.role, Role::General | Role::Guard);
    has_shape(piece, from, to) && (!confined || in_palace(piece.side, to))
}

/// Every point that the piece could reach from `from` if no other piece mattered.
pub(super) const fn destinations(piece: Piece, from: Point) -> Bitboard {
    let mut found = 0;
    let mut index = 0;
    while index < super::point::POINTS {
        let to = Point::from_index(index);
        if could_reach(piece, from, to) {
            found |= bit(to);
        }
        index += 1;
    }
    found
}
