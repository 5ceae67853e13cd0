//! Points, moves and their algebraic notation.

use std::{fmt, str::FromStr};

use super::Side;

pub(super) const FILES: usize = 9;
pub(super) const RANKS: usize = 10;
/// How many points the board has.
pub const POINTS: usize = FILES * RANKS;

/// Text that is not a point such as `a10`, or a move such as `b1c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("points run from a1 to i10, and a move is two of them, such as b1c3")]
#[non_exhaustive]
pub struct NotationError;

/// One of the 90 intersections, written `a1` to `i10`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    /// The point on a file (0 is `a`) and rank (0 is Cho's back rank), if there is one.
    pub const fn new(file: i8, rank: i8) -> Option<Point> {
        if file >= 0 && file < FILES as i8 && rank >= 0 && rank < RANKS as i8 {
            Some(Point((rank * FILES as i8 + file) as u8))
        } else {
            None
        }
    }

    /// Every point, rank by rank from `a1`.
    pub fn all() -> impl Iterator<Item = Point> {
        (0..POINTS).map(Point::from_index)
    }

    /// The file, from 0 for `a`.
    #[inline]
    pub const fn file(self) -> i8 {
        (self.0 % FILES as u8) as i8
    }

    /// The rank, from 0 for Cho's back rank.
    #[inline]
    pub const fn rank(self) -> i8 {
        (self.0 / FILES as u8) as i8
    }

    /// The point that many files and ranks away, if it is on the board.
    #[inline]
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Point> {
        Point::new(self.file().saturating_add(files), self.rank().saturating_add(ranks))
    }

    /// Whose palace the point is in.
    #[inline]
    pub const fn palace(self) -> Option<Side> {
        match (self.file(), self.rank()) {
            (3..=5, 0..=2) => Some(Side::Cho),
            (3..=5, 7..=9) => Some(Side::Han),
            _ => None,
        }
    }

    /// The point with an index below 90.
    #[inline]
    pub const fn from_index(index: usize) -> Point {
        debug_assert!(index < POINTS);
        Point(index as u8)
    }

    /// `9 × rank + file`.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file() as u8), self.rank() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Point, NotationError> {
        let (file, rank) = match *text.as_bytes() {
            [file @ b'a'..=b'i', rank @ b'1'..=b'9'] => (file, rank - b'1'),
            [file @ b'a'..=b'i', b'1', b'0'] => (file, 9),
            _ => return Err(NotationError),
        };
        Point::new((file - b'a') as i8, rank as i8).ok_or(NotationError)
    }
}

/// A move, written `b1c3`. A pass is the general's point twice.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Point,
    /// Where it lands.
    pub to: Point,
}

impl Move {
    /// Whether nothing moves.
    #[inline]
    pub fn is_pass(self) -> bool {
        self.from == self.to
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Move, NotationError> {
        let second_file = text.rfind(|c: char| c.is_ascii_lowercase()).ok_or(NotationError)?;
        let (from, to) = text.split_at(second_file);
        Ok(Move { from: from.parse()?, to: to.parse()? })
    }
}
