//! Chariots and cannons along ranks and files ("kindergarten bitboards").
//!
//! The pieces on a line, but for its two ends, make an index. The table holds the answer for every
//! parallel line at once, and a mask picks out the one that was asked about.

use super::Point;
use super::bitboard::{Bitboard, bits_from, boxed, set_of};
use super::point::{FILES, RANKS};

/// Room for a line's inner points, of which a file has the most.
const PATTERNS: usize = 1 << (RANKS - 2);
/// A power of two, so that a masked index needs no bounds check.
const ENTRIES: usize = (RANKS * PATTERNS).next_power_of_two();

/// The rank and the file through one point.
#[derive(Clone, Copy, Default)]
pub(super) struct Lines {
    rank: Bitboard,
    file: Bitboard,
    /// The bits of their first inner points.
    rank_shift: u8,
    file_shift: u8,
    /// Where the entries for the point's place on each begin.
    across: u16,
    along: u16,
}

impl Lines {
    pub fn through(point: Point) -> Lines {
        let (file, rank) = (point.file() as usize, point.rank() as usize);
        Lines {
            rank: set_of(|other| other.rank() == point.rank()),
            file: set_of(|other| other.file() == point.file()),
            rank_shift: (rank * FILES + 1) as u8,
            file_shift: (FILES + file) as u8,
            across: (file * PATTERNS) as u16,
            along: (rank * PATTERNS) as u16,
        }
    }

    #[inline(always)]
    fn across(&self, pieces: Bitboard) -> usize {
        // No rank's inner points straddle the two halves.
        let half = if self.rank_shift < 64 { pieces as u64 } else { (pieces >> 64) as u64 };
        let pattern = half.wrapping_shr(self.rank_shift.into()) as usize % (1 << (FILES - 2));
        (usize::from(self.across) + pattern) % ENTRIES
    }

    /// A file's bits lie nine apart, and multiplying gathers them in the top byte.
    #[inline(always)]
    fn along(&self, pieces: Bitboard) -> usize {
        let spread = bits_from(pieces, self.file_shift.into()) & 0x8040_2010_0804_0201;
        let pattern = (spread.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize;
        (usize::from(self.along) + pattern) % ENTRIES
    }
}

#[derive(Clone, Copy, Default)]
struct Slide {
    chariot: Bitboard,
    cannon: Bitboard,
}

pub(super) struct Slides {
    across: Box<[Slide; ENTRIES]>,
    along: Box<[Slide; ENTRIES]>,
}

impl Slides {
    pub fn new() -> Slides {
        let files = Vec::from_iter((0..FILES as i8).map(|at| set_of(|point| point.file() == at)));
        let ranks = Vec::from_iter((0..RANKS as i8).map(|at| set_of(|point| point.rank() == at)));
        Slides {
            across: boxed(|entry| slide(entry, &files)),
            along: boxed(|entry| slide(entry, &ranks)),
        }
    }

    #[inline(always)]
    pub fn chariot(&self, lines: &Lines, all: Bitboard) -> Bitboard {
        self.across[lines.across(all)].chariot & lines.rank
            | self.along[lines.along(all)].chariot & lines.file
    }

    /// As far as the nearest other cannon each way, which is included if it stands behind a screen.
    #[inline(always)]
    pub fn cannon(&self, lines: &Lines, all: Bitboard, cannons: Bitboard) -> Bitboard {
        let jumps = self.across[lines.across(all)].cannon & lines.rank
            | self.along[lines.along(all)].cannon & lines.file;
        jumps & self.chariot(lines, cannons)
    }
}

/// `crossings` are the lines that cross the one that is slid along, in order.
fn slide(entry: usize, crossings: &[Bitboard]) -> Slide {
    let (at, pieces) = (entry / PATTERNS, (entry % PATTERNS) << 1);
    let mut slide = Slide::default();
    for (to, crossing) in
        crossings.iter().enumerate().filter(|&(to, _)| to != at && at < crossings.len())
    {
        let passed = pieces & ((1 << at.max(to)) - (2 << at.min(to)));
        if passed == 0 {
            slide.chariot |= crossing;
        } else if passed.is_power_of_two() {
            slide.cannon |= crossing;
        }
    }
    slide
}
