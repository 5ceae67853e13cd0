//! Naming a side's formation (포진) from its arrangement and its first moves.

use serde::{Deserialize, Serialize};

use janggi_rules::{Arrangement, Move, Piece, Point, Position, Role, Side};

/// Of each side. Real games often finish 원앙마 on the eleventh or twelfth.
pub const OPENING_MOVES: usize = 12;

/// A file and a rank, as the side sees them from its own seat.
type Spot = (i8, i8);
const PALACE_FRONT: Spot = (4, 2);
const FRONT_CORNERS: [Spot; 2] = [(3, 2), (5, 2)];
const HOME_FILES: [i8; 4] = [1, 2, 6, 7];

/// Where a side has shown several, the last of these names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Formation {
    /// 귀마: the inner horse on a front corner of the palace.
    Gwima,
    /// 원앙마: the horses guard each other, one toward the centre.
    Wonangma,
    /// 양귀마: horses on both front corners.
    Yanggwima,
    /// 면상: an elephant where the cannon usually goes.
    Myeonsang,
    /// 양귀상: elephants on both front corners.
    Yanggwisang,
}

impl Formation {
    pub const ALL: [Formation; 5] = [
        Formation::Gwima,
        Formation::Wonangma,
        Formation::Yanggwima,
        Formation::Myeonsang,
        Formation::Yanggwisang,
    ];

    pub fn name(self) -> &'static str {
        ["gwima", "wonangma", "yanggwima", "myeonsang", "yanggwisang"][self as usize]
    }
}

/// How two 귀마 face each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    /// 맞상: the outer elephants start on opposite wings of the board.
    Matsang,
    /// 엇상: they start on the same wing.
    Eotsang,
}

impl Pairing {
    pub const ALL: [Pairing; 2] = [Pairing::Matsang, Pairing::Eotsang];

    pub fn name(self) -> &'static str {
        ["matsang", "eotsang"][self as usize]
    }
}

/// How a game began. Each pair is Cho's, then Han's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// `None` for a side that did not start with its horses and elephants at home.
    pub arrangements: [Option<Arrangement>; 2],
    pub formations: [Option<Formation>; 2],
}

impl Opening {
    pub fn of(start: &Position, moves: &[Move]) -> Opening {
        let arrangements = Side::ALL.map(|side| arrangement(start, side));
        let formations = Side::ALL.map(|side| {
            let mut army = Army::new(side, arrangements[side as usize]?);
            let first = moves.iter().take(2 * OPENING_MOVES);
            first.filter_map(|&mv| army.follow(mv)).max()
        });
        Opening { arrangements, formations }
    }

    pub fn pairing(&self) -> Option<Pairing> {
        let [cho, han] = self.arrangements;
        // The two sit across from each other, so the left of one is the right of the other.
        let pairing = if cho == han { Pairing::Matsang } else { Pairing::Eotsang };
        (self.formations == [Some(Formation::Gwima); 2]).then_some(pairing)
    }
}

fn spot(side: Side, point: Point) -> Spot {
    match side {
        Side::Cho => (point.file(), point.rank()),
        Side::Han => (8 - point.file(), 9 - point.rank()),
    }
}

fn arrangement(start: &Position, side: Side) -> Option<Arrangement> {
    let at_home = HOME_FILES.map(|file| {
        let (file, rank) = spot(side, Point::new(file, 0)?);
        start.piece_at(Point::new(file, rank)?)
    });
    let is_there =
        |it: &Arrangement| it.roles().map(|role| Some(Piece::new(side, role))) == at_home;
    Arrangement::ALL.into_iter().find(is_there)
}

/// One side's horses and elephants.
struct Army {
    side: Side,
    arrangement: Arrangement,
    /// In the order of the arrangement's roles. `None` once taken.
    spots: [Option<Spot>; 4],
}

impl Army {
    fn new(side: Side, arrangement: Arrangement) -> Army {
        Army { side, arrangement, spots: HOME_FILES.map(|file| Some((file, 0))) }
    }

    /// The formation that it stands in after a move by either side.
    fn follow(&mut self, mv: Move) -> Option<Formation> {
        let [from, to] = [mv.from, mv.to].map(|point| Some(spot(self.side, point)));
        for spot in &mut self.spots {
            if *spot == from {
                *spot = to;
            } else if *spot == to {
                *spot = None;
            }
        }
        self.formation()
    }

    fn has(&self, role: Role, spot: Spot) -> bool {
        self.arrangement.roles().into_iter().zip(self.spots).any(|it| it == (role, Some(spot)))
    }

    fn formation(&self) -> Option<Formation> {
        let holds_corners = |role| FRONT_CORNERS.into_iter().all(|corner| self.has(role, corner));
        let is_on_corner = |spot: Option<Spot>| spot.is_some_and(|it| FRONT_CORNERS.contains(&it));
        let [left, inner_left, inner_right, right] = self.spots;
        match self.arrangement {
            Arrangement::Inner if holds_corners(Role::Elephant) => Some(Formation::Yanggwisang),
            _ if self.has(Role::Elephant, PALACE_FRONT) => Some(Formation::Myeonsang),
            Arrangement::Inner => guard_each_other(left?, right?).then_some(Formation::Wonangma),
            Arrangement::Outer => holds_corners(Role::Horse).then_some(Formation::Yanggwima),
            Arrangement::Left => is_on_corner(inner_left).then_some(Formation::Gwima),
            Arrangement::Right => is_on_corner(inner_right).then_some(Formation::Gwima),
        }
    }
}

/// With one of the two horses on the palace's files.
fn guard_each_other(one: Spot, other: Spot) -> bool {
    (one.0 - other.0).abs() * (one.1 - other.1).abs() == 2
        && [one, other].iter().any(|(file, _)| (3..=5).contains(file))
}
