//! Where a piece reaches on a given board, from tables built on first use.

use std::{array::from_fn, sync::LazyLock};

use super::bitboard::{Bitboard, boxed, set_of};
use super::geometry::{could_reach, destinations, on_diagonal, path};
use super::leaps::Leaps;
use super::point::POINTS;
use super::slides::{Lines, Slides};
use super::{Piece, Point, Role, Side};

/// Built at the first use.
pub static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);

/// Tables by point are this long, so that a masked index needs no bounds check.
const SLOTS: usize = 128;

/// The ways of attacking one palace point.
pub struct Approaches {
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
#[repr(align(128))]
struct Surroundings {
    palace_steps: Bitboard,
    soldier_steps: [Bitboard; 2],
    /// Its neighbours along palace diagonals, and for a corner the opposite one.
    diagonal_steps: Bitboard,
    far_corner: Bitboard,
    lines: Lines,
    /// For a palace point, its place in `approaches`.
    approach: u8,
}

/// Where each piece can go from each point.
pub struct Tables {
    surroundings: Box<[Surroundings; SLOTS]>,
    slides: Slides,
    leaps: Box<[Leaps; SLOTS]>,
    approaches: Vec<Approaches>,
    ways_to_palaces: Box<[[Bitboard; 2]; SLOTS]>,
    /// By defender and role, where an opposing piece must stand to attack any point of the palace.
    pub palace_origins: [[Bitboard; 7]; 2],
}

impl Tables {
    fn new() -> Tables {
        let palace_points: Vec<(Side, Point)> =
            Point::all().filter_map(|point| Some((point.palace()?, point))).collect();
        let mut tables = Tables {
            surroundings: by_point(surroundings),
            slides: Slides::new(),
            leaps: by_point(Leaps::new),
            approaches: palace_points.iter().map(|&(side, to)| approaches(side, to)).collect(),
            ways_to_palaces: by_point(|from| Side::ALL.map(|side| way_to_palace(side, from))),
            palace_origins: [[0; 7]; 2],
        };
        for (index, &(side, point)) in palace_points.iter().enumerate() {
            tables.surroundings[slot(point)].approach = index as u8;
            for role in Role::ALL {
                tables.palace_origins[side as usize][role as usize] |=
                    tables.approaches[index].origins[role as usize];
            }
        }
        tables
    }

    /// The ways of attacking a point, which must be in a palace.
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
            Role::Horse => self.leaps[slot(from)].horse(from, all),
            Role::Elephant => self.leaps[slot(from)].elephant(from, all),
            Role::Chariot => {
                let beyond = if around.diagonal_steps & all == 0 { around.far_corner } else { 0 };
                self.slides.chariot(&around.lines, all) | around.diagonal_steps | beyond
            }
            Role::Cannon => self.cannon_fire(from, all, cannons) & !cannons,
        }
    }

    /// A cannon's reach, with the cannons that it could take if they were other pieces.
    #[inline(always)]
    pub fn cannon_fire(&self, from: Point, all: Bitboard, cannons: Bitboard) -> Bitboard {
        let around = &self.surroundings[slot(from)];
        let straight = self.slides.cannon(&around.lines, all, cannons);
        if around.far_corner != 0 && around.diagonal_steps & all & !cannons != 0 {
            straight | around.far_corner
        } else {
            straight
        }
    }

    /// The points that a chariot or a cannon must pass to reach a side's palace.
    #[inline(always)]
    pub fn way_to_palace(&self, defender: Side, from: Point) -> Bitboard {
        self.ways_to_palaces[slot(from)][defender as usize]
    }
}

#[inline(always)]
fn slot(point: Point) -> usize {
    point.index() % SLOTS
}

fn by_point<T: Default>(item: impl Fn(Point) -> T) -> Box<[T; SLOTS]> {
    boxed(|index| if index < POINTS { item(Point::from_index(index)) } else { T::default() })
}

fn surroundings(from: Point) -> Surroundings {
    let steps = |side, role| destinations(Piece { side, role }, from);
    let palace_steps = from.palace().map_or(0, |side| steps(side, Role::Guard));
    let diagonals = diagonals(from);
    Surroundings {
        palace_steps,
        soldier_steps: Side::ALL.map(|side| steps(side, Role::Soldier)),
        diagonal_steps: diagonals & palace_steps,
        far_corner: diagonals & !palace_steps,
        lines: Lines::through(from),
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

fn way_to_palace(defender: Side, from: Point) -> Bitboard {
    let chariot = Piece::new(defender.opponent(), Role::Chariot);
    let targets =
        Point::all().filter(|&to| to.palace() == Some(defender) && could_reach(chariot, from, to));
    targets.map(|to| path(from, to)).reduce(|shared, path| shared & path).unwrap_or(0)
}
