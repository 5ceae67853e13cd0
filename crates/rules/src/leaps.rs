//! Horses and elephants. Their legs are taken four at a time, and the pieces on them make an index.

use super::bitboard::{Bitboard, bit, bits_from, points};
use super::geometry::{destinations, path};
use super::point::FILES;
use super::{Piece, Point, Role, Side};

/// No leg is this many bits from its piece, so a window of 64 holds them all.
const CENTRE: usize = 3 * FILES + 2;

/// Four points by their files and ranks from a piece, and a factor that sends each pattern of
/// pieces on them to a different top four bits.
struct Legs([(isize, isize); 4], u64);

const FIRST: Legs = Legs([(0, 1), (1, 0), (-1, 0), (0, -1)], 1 << 40 | 1 << 33 | 1 << 24);
const SECOND_ABOVE: Legs =
    Legs([(1, 2), (-1, 2), (2, 1), (-2, 1)], 1 << 26 | 1 << 20 | 1 << 15 | 1 << 6);
const SECOND_BELOW: Legs =
    Legs([(1, -2), (-1, -2), (2, -1), (-2, -1)], 1 << 50 | 1 << 43 | 1 << 41 | 1 << 3);

impl Legs {
    /// As bits of a window: those of the four that `chosen` has a bit for.
    #[inline(always)]
    const fn window(&self, chosen: usize) -> u64 {
        let (mut window, mut leg) = (0, 0);
        while leg < 4 {
            let (files, ranks) = self.0[leg];
            window |=
                (chosen as u64 >> leg & 1) << (CENTRE as isize + ranks * FILES as isize + files);
            leg += 1;
        }
        window
    }

    #[inline(always)]
    fn index(&self, window: u64) -> usize {
        ((window & self.window(0b1111)).wrapping_mul(self.1) >> 60) as usize
    }

    /// By index, the leaps that pieces on these legs leave open.
    fn table(&self, leaps: &[(Bitboard, u64)]) -> [Bitboard; 16] {
        let mut table = [0; 16];
        for taken in (0..16).map(|chosen| self.window(chosen)) {
            let open = leaps.iter().filter(|(_, legs)| legs & taken == 0);
            table[self.index(taken)] = open.map(|(to, _)| to).sum();
        }
        table
    }
}

/// The bits around a point, with the point itself at `CENTRE`.
#[inline(always)]
fn window(set: Bitboard, point: Point) -> u64 {
    let at = point.index() as u32;
    match at.checked_sub(CENTRE as u32) {
        Some(first) => bits_from(set, first),
        None => (set as u64) << (CENTRE as u32 - at),
    }
}

/// From one point.
#[derive(Default)]
pub(super) struct Leaps {
    horse: [Bitboard; 16],
    elephant: [[Bitboard; 16]; 3],
}

impl Leaps {
    pub fn new(from: Point) -> Leaps {
        let [horse, elephant] = [Role::Horse, Role::Elephant].map(|role| {
            let targets = points(destinations(Piece::new(Side::Cho, role), from));
            Vec::from_iter(targets.map(|to| (bit(to), window(path(from, to), from))))
        });
        let elephant = [FIRST, SECOND_ABOVE, SECOND_BELOW].map(|legs| legs.table(&elephant));
        Leaps { horse: FIRST.table(&horse), elephant }
    }

    #[inline(always)]
    pub fn horse(&self, from: Point, all: Bitboard) -> Bitboard {
        self.horse[FIRST.index(window(all, from))]
    }

    #[inline(always)]
    pub fn elephant(&self, from: Point, all: Bitboard) -> Bitboard {
        let ([first, above, below], window) = (&self.elephant, window(all, from));
        first[FIRST.index(window)]
            & above[SECOND_ABOVE.index(window)]
            & below[SECOND_BELOW.index(window)]
    }
}
