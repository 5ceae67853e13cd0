//! Sets of points as 128-bit masks: bit `9 × rank + file`.

use super::Point;

/// A set of points.
pub type Bitboard = u128;

/// The set of every point.
pub const EVERYWHERE: Bitboard = Bitboard::MAX;

/// WebAssembly has no 128-bit shift, and calls a function for each. So these are looked up, and
/// other shifts are made of halves.
static BITS: [Bitboard; 128] = {
    let (mut bits, mut index) = ([0; 128], 0);
    while index < bits.len() {
        bits[index] = 1 << index;
        index += 1;
    }
    bits
};

/// The set of one point.
#[inline(always)]
pub const fn bit(point: Point) -> Bitboard {
    BITS[point.index() % BITS.len()]
}

/// The 64 bits from that one up. It must be below 64.
#[inline(always)]
pub(super) fn bits_from(set: Bitboard, first: u32) -> u64 {
    (set as u64).wrapping_shr(first) | (((set >> 64) as u64) << 1).wrapping_shl(!first)
}

/// The point's bit, or nothing for a step off the board.
#[inline]
pub(super) const fn bit_or_empty(point: Option<Point>) -> Bitboard {
    match point {
        Some(point) => bit(point),
        None => 0,
    }
}

#[inline]
pub(super) const fn without_first(set: Bitboard) -> Bitboard {
    set & set.wrapping_sub(1)
}

/// The members of a set, from `a1` up.
#[inline(always)]
pub fn points(set: Bitboard) -> Points {
    Points { low: set as u64, high: (set >> 64) as u64 }
}

/// In halves, since 128-bit arithmetic takes three times the instructions.
pub struct Points {
    low: u64,
    high: u64,
}

impl Iterator for Points {
    type Item = Point;

    #[inline(always)]
    fn next(&mut self) -> Option<Point> {
        let index;
        if self.low != 0 {
            index = self.low.trailing_zeros();
            self.low &= self.low - 1;
        } else if self.high != 0 {
            index = 64 + self.high.trailing_zeros();
            self.high &= self.high - 1;
        } else {
            return None;
        }
        Some(Point::from_index(index as usize))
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
