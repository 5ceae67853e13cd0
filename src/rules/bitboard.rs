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
#[inline(always)]
pub(crate) fn points(set: Bitboard) -> Points {
    Points(set)
}

pub(crate) struct Points(Bitboard);

impl Iterator for Points {
    type Item = Point;

    #[inline(always)]
    fn next(&mut self) -> Option<Point> {
        if self.0 == 0 {
            return None;
        }
        let first = Point::from_index(self.0.trailing_zeros() as usize);
        self.0 = without_first(self.0);
        Some(first)
    }
}

pub(super) fn set_of(member: impl Fn(Point) -> bool) -> Bitboard {
    Point::all().filter(|&point| member(point)).fold(0, |set, point| set | bit(point))
}

/// A table built on the heap, since the browser's stack is small.
pub(super) fn boxed<T, const LENGTH: usize>(item: impl Fn(usize) -> T) -> Box<[T; LENGTH]> {
    let items: Box<[T]> = (0..LENGTH).map(item).collect();
    items.try_into().unwrap_or_else(|_| unreachable!("it has that length"))
}
