//! Where a piece reaches on a given board, from tables built on first use.

use std::{array::from_fn, sync::LazyLock};

use super::bitboard::{Bitboard, bit, points, without_first};
use super::geometry::{could_reach, destinations, on_diagonal, path};
use super::point::{FILES, POINTS, RANKS};
use super::{Piece, Point, Role, Side};

pub(crate) static TABLES: LazyLock<Box<Tables>> = LazyLock::new(|| Box::new(Tables::new()));

/// For one place on a line and one set of pieces on it: where each slider gets to.
#[derive(Clone, Copy)]
struct Slide {
    chariot: u16,
    cannon: u16,
    /// The nearest piece in each direction.
    screens: u16,
}

/// The ways of attacking one palace point.
pub(crate) struct Approaches {
    /// By role, where an opposing piece must stand.
    pub origins: [Bitboard; 7],
    /// By origin, the points passed on the way.
    pub paths: [Bitboard; POINTS],
}

/// A horse's or elephant's move: the points that must be empty, and the destination.
type Leap = (Bitboard, Bitboard);

pub(crate) struct Tables {
    slides: Vec<[Slide; 1 << RANKS]>,
    /// A file's ten bits laid along file `a`.
    along_file: Vec<Bitboard>,
    horse: Vec<[Leap; 8]>,
    elephant: Vec<[Leap; 8]>,
    palace_steps: [Bitboard; POINTS],
    soldier_steps: [[Bitboard; POINTS]; 2],
    /// By point, the others on its palace diagonals.
    diagonals: [Bitboard; POINTS],
    approaches: Vec<Approaches>,
    /// By palace point, its place in `approaches`.
    approach_index: [u8; POINTS],
}

impl Tables {
    fn new() -> Tables {
        let palace_points: Vec<(Side, Point)> =
            Point::all().filter_map(|point| Some((point.palace()?, point))).collect();
        let mut approach_index = [0; POINTS];
        let mut palace_steps = [0; POINTS];
        for (index, &(side, point)) in palace_points.iter().enumerate() {
            approach_index[point.index()] = index as u8;
            palace_steps[point.index()] = destinations(Piece::new(side, Role::Guard), point);
        }
        Tables {
            slides: (0..RANKS).map(|at| from_fn(|line| slide(at, line as u16))).collect(),
            along_file: (0..1 << RANKS)
                .map(|line| set_of(|point| point.file() == 0 && line >> point.rank() & 1 == 1))
                .collect(),
            horse: Point::all().map(|from| leaps(Role::Horse, from)).collect(),
            elephant: Point::all().map(|from| leaps(Role::Elephant, from)).collect(),
            palace_steps,
            soldier_steps: Side::ALL.map(|side| {
                from_fn(|from| {
                    destinations(Piece::new(side, Role::Soldier), Point::from_index(from))
                })
            }),
            diagonals: from_fn(|from| diagonals(Point::from_index(from))),
            approaches: palace_points.iter().map(|&(side, to)| approaches(side, to)).collect(),
            approach_index,
        }
    }

    pub fn approaches(&self, palace_point: Point) -> &Approaches {
        &self.approaches[usize::from(self.approach_index[palace_point.index()])]
    }

    /// Where the piece can land, counting points held by its own side.
    #[inline(always)]
    pub fn reach(&self, piece: Piece, from: Point, all: Bitboard, cannons: Bitboard) -> Bitboard {
        match piece.role {
            Role::General | Role::Guard => self.palace_steps[from.index()],
            Role::Soldier => self.soldier_steps[piece.side as usize][from.index()],
            Role::Horse => unblocked(&self.horse[from.index()], all),
            Role::Elephant => unblocked(&self.elephant[from.index()], all),
            Role::Chariot => self.chariot(from, all),
            Role::Cannon => self.cannon(from, all, cannons),
        }
    }

    fn chariot(&self, from: Point, all: Bitboard) -> Bitboard {
        let across = self.slides[from.file() as usize][rank_bits(all, from)].chariot;
        let along = self.slides[from.rank() as usize][file_bits(all, from)].chariot;
        let diagonal = self.along_diagonals(from, |passed| passed & all == 0);
        self.place(from, across, along) | diagonal
    }

    fn cannon(&self, from: Point, all: Bitboard, cannons: Bitboard) -> Bitboard {
        let jumps = |at: i8, line: usize, cannons: usize| {
            let slide = self.slides[at as usize][line];
            let below = (1 << at) - 1;
            let barred = slide.screens & cannons as u16;
            let open = |way: u16| if barred & way == 0 { way } else { 0 };
            slide.cannon & (open(below) | open(!below))
        };
        let across = jumps(from.file(), rank_bits(all, from), rank_bits(cannons, from));
        let along = jumps(from.rank(), file_bits(all, from), file_bits(cannons, from));
        let diagonal = self.along_diagonals(from, |passed| passed & all & !cannons != 0);
        (self.place(from, across, along) | diagonal) & !cannons
    }

    fn along_diagonals(&self, from: Point, open: impl Fn(Bitboard) -> bool) -> Bitboard {
        points(self.diagonals[from.index()])
            .filter(|&to| open(self.approaches(to).paths[from.index()]))
            .fold(0, |set, to| set | bit(to))
    }

    fn place(&self, from: Point, across: u16, along: u16) -> Bitboard {
        Bitboard::from(across & RANK_MASK) << (from.rank() as usize * FILES)
            | self.along_file[usize::from(along)] << from.file()
    }
}

const RANK_MASK: u16 = (1 << FILES) - 1;

fn rank_bits(set: Bitboard, point: Point) -> usize {
    usize::from((set >> (point.rank() as usize * FILES)) as u16 & RANK_MASK)
}

/// Gathers a file's bits, which lie nine apart, by multiplying the first eight into one byte.
fn file_bits(set: Bitboard, point: Point) -> usize {
    let shifted = set >> point.file();
    let first_eight = (shifted as u64 & 0x8040_2010_0804_0201).wrapping_mul(0x0101_0101_0101_0101);
    let high = (shifted >> 64) as u64;
    (first_eight >> 56 | high & 1 << 8 | high >> 8 & 1 << 9) as usize
}

fn unblocked(leaps: &[Leap; 8], all: Bitboard) -> Bitboard {
    leaps.iter().fold(0, |set, &(legs, to)| set | if legs & all == 0 { to } else { 0 })
}

fn set_of(member: impl Fn(Point) -> bool) -> Bitboard {
    Point::all().filter(|&point| member(point)).fold(0, |set, point| set | bit(point))
}

fn slide(at: usize, line: u16) -> Slide {
    let mut slide = Slide { chariot: 0, cannon: 0, screens: 0 };
    for to in (0..RANKS).filter(|&to| to != at) {
        let between = (1 << at.max(to)) - (2 << at.min(to));
        let passed = line & between;
        if passed == 0 {
            slide.chariot |= 1 << to;
        } else if without_first(passed.into()) == 0 {
            slide.cannon |= 1 << to;
        }
    }
    slide.screens = slide.chariot & line;
    slide
}

fn leaps(role: Role, from: Point) -> [Leap; 8] {
    let mut targets = points(destinations(Piece::new(Side::Cho, role), from));
    from_fn(|_| targets.next().map_or((0, 0), |to| (path(from, to), bit(to))))
}

fn diagonals(from: Point) -> Bitboard {
    if !on_diagonal(from) {
        return 0;
    }
    let slanted = set_of(|to| to.file() != from.file() && to.rank() != from.rank());
    destinations(Piece::new(Side::Cho, Role::Chariot), from) & slanted
}

fn approaches(defender: Side, to: Point) -> Approaches {
    Approaches {
        origins: Role::ALL.map(|role| {
            set_of(|from| could_reach(Piece::new(defender.opponent(), role), from, to))
        }),
        paths: from_fn(|from| path(Point::from_index(from), to)),
    }
}
