//! Where a piece reaches on a given board, from tables built on first use.

use std::{array::from_fn, sync::LazyLock};

use super::bitboard::{Bitboard, bit, points};
use super::geometry::{could_reach, destinations, on_diagonal, path};
use super::point::{FILES, POINTS, RANKS};
use super::{Piece, Point, Role, Side};

pub(crate) static TABLES: LazyLock<Box<Tables>> = LazyLock::new(|| Box::new(Tables::new()));

/// Tables by point are this long, so that a masked index needs no bounds check.
const SLOTS: usize = 128;
/// An elephant lands at most this many bits from where it stands, so its moves fit in 64 bits.
const WINDOW_CENTRE: usize = 3 * FILES + 2;

/// For one place on a line and one set of pieces on it: where each slider gets to.
#[derive(Clone, Copy)]
struct Slide {
    chariot: u16,
    cannon: u16,
}

/// The ways of attacking one palace point.
pub(crate) struct Approaches {
    /// By role, where an opposing piece must stand.
    pub origins: [Bitboard; 7],
    paths: [Bitboard; SLOTS],
}

impl Approaches {
    /// The points passed on the way.
    #[inline(always)]
    pub fn path(&self, from: Point) -> Bitboard {
        self.paths[slot(from)]
    }
}

/// What depends only on where a piece stands.
#[derive(Clone, Copy, Default)]
struct Surroundings {
    palace_steps: Bitboard,
    soldier_steps: [Bitboard; 2],
    /// The other points on its palace diagonals.
    diagonals: Bitboard,
    /// In the window around the point, the leaps that stay on the board.
    horse: u64,
    elephant: u64,
    file: u8,
    rank: u8,
    /// For a palace point, its place in `approaches`.
    approach: u8,
}

pub(crate) struct Tables {
    surroundings: [Surroundings; SLOTS],
    slides: Box<[[Slide; 1 << RANKS]; 16]>,
    /// A file's ten bits laid along file `a`.
    along_file: Box<[Bitboard; 1 << RANKS]>,
    approaches: Vec<Approaches>,
    /// By defender and role, where an opposing piece must stand to attack any point of the palace.
    pub palace_origins: [[Bitboard; 7]; 2],
}

impl Tables {
    fn new() -> Tables {
        let palace_points: Vec<(Side, Point)> =
            Point::all().filter_map(|point| Some((point.palace()?, point))).collect();
        let mut tables = Tables {
            surroundings: [Surroundings::default(); SLOTS],
            slides: boxed(|at| from_fn(|line| slide(at, line as u16))),
            along_file: boxed(|line| {
                (0..RANKS).map(|rank| (line as Bitboard >> rank & 1) << (rank * FILES)).sum()
            }),
            approaches: palace_points.iter().map(|&(side, to)| approaches(side, to)).collect(),
            palace_origins: [[0; 7]; 2],
        };
        for point in Point::all() {
            tables.surroundings[slot(point)] = surroundings(point);
        }
        for (index, &(side, point)) in palace_points.iter().enumerate() {
            tables.surroundings[slot(point)].approach = index as u8;
            for role in Role::ALL {
                tables.palace_origins[side as usize][role as usize] |=
                    tables.approaches[index].origins[role as usize];
            }
        }
        tables
    }

    #[inline(always)]
    pub fn approaches(&self, palace_point: Point) -> &Approaches {
        &self.approaches[usize::from(self.surroundings[slot(palace_point)].approach)]
    }

    /// Where the piece can land, counting points held by its own side.
    #[inline(always)]
    pub fn reach(&self, piece: Piece, from: Point, all: Bitboard, cannons: Bitboard) -> Bitboard {
        let around = &self.surroundings[slot(from)];
        match piece.role {
            Role::General | Role::Guard => around.palace_steps,
            Role::Soldier => around.soldier_steps[piece.side as usize],
            Role::Horse => on_board(horse_leaps(!window(all, from)) & around.horse, from),
            Role::Elephant => on_board(elephant_leaps(!window(all, from)) & around.elephant, from),
            Role::Chariot => self.chariot(from, all),
            Role::Cannon => self.cannon_fire(from, all, cannons) & !cannons,
        }
    }

    #[inline(always)]
    fn chariot(&self, from: Point, all: Bitboard) -> Bitboard {
        let [across, along] = self.slides(from, all);
        let diagonal = self.along_diagonals(from, |passed| passed & all == 0);
        self.place(from, across.chariot, along.chariot) | diagonal
    }

    /// A cannon's reach, with the cannons that it could take if they were other pieces.
    #[inline(always)]
    pub fn cannon_fire(&self, from: Point, all: Bitboard, cannons: Bitboard) -> Bitboard {
        let [across, along] = self.slides(from, all);
        // Nothing beyond another cannon is reached.
        let [open_across, open_along] = self.slides(from, cannons);
        let diagonal = self.along_diagonals(from, |passed| passed & all & !cannons != 0);
        self.place(from, across.cannon & open_across.chariot, along.cannon & open_along.chariot)
            | diagonal
    }

    /// Across the rank and along the file.
    #[inline(always)]
    fn slides(&self, from: Point, pieces: Bitboard) -> [Slide; 2] {
        let Surroundings { file, rank, .. } = self.surroundings[slot(from)];
        [
            self.slides[usize::from(file & 15)][rank_bits(pieces, rank)],
            self.slides[usize::from(rank & 15)][file_bits(pieces, file)],
        ]
    }

    #[inline(always)]
    fn along_diagonals(&self, from: Point, is_open: impl Fn(Bitboard) -> bool) -> Bitboard {
        let mut found = 0;
        for to in points(self.surroundings[slot(from)].diagonals) {
            if is_open(self.approaches(to).path(from)) {
                found |= bit(to);
            }
        }
        found
    }

    #[inline(always)]
    fn place(&self, from: Point, across: u16, along: u16) -> Bitboard {
        let Surroundings { file, rank, .. } = self.surroundings[slot(from)];
        Bitboard::from(across & RANK_MASK) << (usize::from(rank) * FILES % SLOTS)
            | self.along_file[usize::from(along) % (1 << RANKS)] << (file & 15)
    }
}

#[inline(always)]
fn slot(point: Point) -> usize {
    point.index() % SLOTS
}

const RANK_MASK: u16 = (1 << FILES) - 1;

#[inline(always)]
fn rank_bits(set: Bitboard, rank: u8) -> usize {
    usize::from((set >> (usize::from(rank) * FILES % SLOTS)) as u16 & RANK_MASK)
}

/// Gathers a file's bits, which lie nine apart, by multiplying the first eight into one byte.
#[inline(always)]
fn file_bits(set: Bitboard, file: u8) -> usize {
    let shifted = set >> (file & 15);
    let first_eight = (shifted as u64 & 0x8040_2010_0804_0201).wrapping_mul(0x0101_0101_0101_0101);
    let high = (shifted >> 64) as u64;
    (first_eight >> 56 | high & 1 << 8 | high >> 8 & 1 << 9) as usize
}

/// The bits around a point, with the point itself at `WINDOW_CENTRE`.
#[inline(always)]
fn window(set: Bitboard, point: Point) -> u64 {
    (set << WINDOW_CENTRE >> slot(point)) as u64
}

#[inline(always)]
fn on_board(window: u64, point: Point) -> Bitboard {
    Bitboard::from(window) << slot(point) >> WINDOW_CENTRE
}

/// The points of a window that are this many files and ranks from its centre.
const fn at(files: isize, ranks: isize) -> u64 {
    1 << (WINDOW_CENTRE as isize + ranks * FILES as isize + files)
}

/// From each empty neighbour, one step on diagonally.
#[inline(always)]
fn horse_leaps(empty: u64) -> u64 {
    diagonally_out(
        empty,
        [at(0, 1) | at(1, 0), at(0, 1) | at(-1, 0), at(0, -1) | at(1, 0), at(0, -1) | at(-1, 0)],
    )
}

/// From each empty point that a horse would reach, one more step the same way.
#[inline(always)]
fn elephant_leaps(empty: u64) -> u64 {
    let quarter = |right: isize, up: isize| at(right, 2 * up) | at(2 * right, up);
    let quarters = [quarter(1, 1), quarter(-1, 1), quarter(1, -1), quarter(-1, -1)];
    diagonally_out(horse_leaps(empty) & empty, quarters)
}

/// Moves each of four parts of a window one step: up right, up left, down right and down left.
#[inline(always)]
fn diagonally_out(set: u64, parts: [u64; 4]) -> u64 {
    (set & parts[0]) << (FILES + 1)
        | (set & parts[1]) << (FILES - 1)
        | (set & parts[2]) >> (FILES - 1)
        | (set & parts[3]) >> (FILES + 1)
}

/// Built on the heap, since the browser's stack is small.
fn boxed<T, const LENGTH: usize>(item: impl Fn(usize) -> T) -> Box<[T; LENGTH]> {
    let items: Box<[T]> = (0..LENGTH).map(item).collect();
    items.try_into().unwrap_or_else(|_| unreachable!("it has that length"))
}

fn set_of(member: impl Fn(Point) -> bool) -> Bitboard {
    Point::all().filter(|&point| member(point)).fold(0, |set, point| set | bit(point))
}

fn slide(at: usize, line: u16) -> Slide {
    let mut slide = Slide { chariot: 0, cannon: 0 };
    for to in (0..RANKS).filter(|&to| to != at && at < RANKS) {
        let between = (1 << at.max(to)) - (2 << at.min(to));
        let passed = line & between;
        if passed == 0 {
            slide.chariot |= 1 << to;
        } else if passed.is_power_of_two() {
            slide.cannon |= 1 << to;
        }
    }
    slide
}

fn surroundings(from: Point) -> Surroundings {
    let steps = |side, role| destinations(Piece { side, role }, from);
    Surroundings {
        palace_steps: from.palace().map_or(0, |side| steps(side, Role::Guard)),
        soldier_steps: Side::ALL.map(|side| steps(side, Role::Soldier)),
        diagonals: diagonals(from),
        horse: window(steps(Side::Cho, Role::Horse), from),
        elephant: window(steps(Side::Cho, Role::Elephant), from),
        file: from.file() as u8,
        rank: from.rank() as u8,
        approach: 0,
    }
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
        paths: from_fn(|from| if from < POINTS { path(Point::from_index(from), to) } else { 0 }),
    }
}
