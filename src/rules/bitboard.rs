//! Sets of points as 128-bit masks: bit `9 × rank + file`.

use super::Point;

pub(crate) type Bitboard = u128;

pub(crate) const EVERYWHERE: Bitboard = Bitboard::MAX;

pub(crate) const fn bit(point: Point) -> Bitboard {
    1 << point.index()
}

/// The point's bit, or nothing for a step off the board.
pub(super) const fn bit_or_empty(point: Option<Point>) -> Bitboard {
    match point {
        Some(point) => bit(point),
        None => 0,
    }
}

pub(super) const fn without_first(set: Bitboard) -> Bitboard {
    set & set.wrapping_sub(1)
}

/// The members of a set, from `a1` up.
pub(crate) fn points(mut set: Bitboard) -> impl Iterator<Item = Point> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let first = Point::from_index(set.trailing_zeros() as usize);
            set = without_first(set);
            first
        })
    })
}
