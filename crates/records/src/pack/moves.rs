//! A move in one byte, without generating the others: which of the mover's pieces, and its step.

use janggi_rules::bitboard::{bit, points};
use janggi_rules::{Move, Piece, Point, Position, Role};

/// Files and ranks.
type Offset = (i8, i8);

#[rustfmt::skip]
const NEAR: &[Offset] = &[(0, 0), (-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
/// A step that leaves the board comes in again on the other side, so one way along a line is
/// enough.
#[rustfmt::skip]
const FAR: &[Offset] = &[
    (1, 0), (2, 0), (3, 0), (4, 0), (5, 0), (6, 0), (7, 0), (8, 0),
    (0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (0, 6), (0, 7), (0, 8), (0, 9),
    (-1, -1), (1, -1), (-1, 1), (1, 1), (-2, -2), (2, -2), (-2, 2), (2, 2),
];
const HORSE: &[Offset] = &[(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)];
const ELEPHANT: &[Offset] =
    &[(-2, -3), (2, -3), (-3, -2), (3, -2), (-3, 2), (3, 2), (-2, 3), (2, 3)];

/// For each of `Role::ALL`, its first code and its steps. Each piece of a role, from `a1` up, has a
/// code for every step.
const CODES: [(u8, &[Offset]); 7] =
    [(0, NEAR), (9, FAR), (59, FAR), (109, HORSE), (125, ELEPHANT), (141, NEAR), (159, NEAR)];

fn landing(from: Point, (files, ranks): Offset) -> Option<Point> {
    Point::new((from.file() + files).rem_euclid(9), (from.rank() + ranks).rem_euclid(10))
}

/// For a move that is possible in the position.
pub fn code(position: &Position, mv: Move) -> u8 {
    let role = position.role_at(mv.from).unwrap_or(Role::General);
    let (first, steps) = CODES[role as usize];
    let earlier = position.holding(Piece::new(position.turn(), role)) & (bit(mv.from) - 1);
    let step = steps.iter().position(|&step| landing(mv.from, step) == Some(mv.to));
    first + (earlier.count_ones() as usize * steps.len() + step.unwrap_or_default()) as u8
}

/// The move is not judged.
pub fn decode(position: &Position, code: u8) -> Option<Move> {
    let index = CODES.iter().rposition(|&(first, _)| first <= code)?;
    let (first, steps) = CODES[index];
    let rest = usize::from(code - first);
    let pieces = position.holding(Piece::new(position.turn(), Role::ALL[index]));
    let from = points(pieces).nth(rest / steps.len())?;
    Some(Move { from, to: landing(from, steps[rest % steps.len()])? })
}
